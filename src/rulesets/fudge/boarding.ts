import { against } from "../common/telling.ts";
import { endangerHeroes } from "./heroes.ts";
import { harm } from "./levels.ts";
import { rangeBetween } from "./range.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { Attribute, Range } from "./words.ts";

const { battle, rules } = vocabulary;
const { boardRoll, meleeRoll } = vocabulary.rolls;
const { meleeDamage } = vocabulary.values;
const { boarded } = vocabulary.events;

export function canBoard(ship: Ship, target: Ship): boolean {
  return rangeBetween(ship, target) === Range.boarding && !ship.repelled && target.grappled === null;
}

/** F13: the winner of an opposed Crew roll, whichever ship that is, lands. */
export function board(ship: Ship, target: Ship): void {
  if (target.grappled !== null) return;
  const roll = boardRoll.roll(ship, target, { crew: ship.crew, bonus: battle.actionBonus, defending: false });
  const reply = boardRoll.roll(target, ship, { crew: target.crew, bonus: 0, defending: true });
  const margin = roll - reply;
  battle.log?.attack(`${ship.name} tries to board ${target.name} ${against(roll, reply)}.`, ship, target);
  if (margin === 0) {
    ship.repelled = true;
    battle.log?.adds(", and is repelled.");
    return;
  }
  const lander = margin > 0 ? ship : target;
  const defender = margin > 0 ? target : ship;
  if (!lander.fighting || !defender.fighting) return;
  lander.grappled = defender;
  defender.grappled = lander;
  lander.landed = true;
  defender.landed = false;
  battle.log?.say(`${lander.name}'s crew lands on ${defender.name}, and a deck fight begins.`, lander);
  boarded.fire(lander, defender);
  fightOnDeck(lander, defender, rules.landingBonus);
}

/** A slow deck fight goes on once a round, in the turn of whichever ship comes first. */
export function resumeDeckFight(ship: Ship, other: Ship): void {
  if (ship.foughtInTurn === battle.turn) return;
  battle.log?.attack(`${ship.name} and ${other.name} fight on, hand to hand.`, ship, other);
  fightOnDeck(ship.landed ? ship : other, ship.landed ? other : ship, 0);
}

/** F13: opposed Crew rolls, until one crew is gone or the round's exchanges are used up. */
function fightOnDeck(lander: Ship, defender: Ship, landingBonus: number): void {
  lander.foughtInTurn = battle.turn;
  defender.foughtInTurn = battle.turn;
  for (let exchange = 0; lander.grappled !== null && !battle.over; exchange++) {
    if (rules.meleeRounds > 0 && exchange === rules.meleeRounds) return;
    battle.checkProgress(exchange, "the deck fight");
    const landing = exchange === 0 ? landingBonus : 0;
    const margin =
      meleeRoll.roll(lander, defender, { crew: lander.crew, landing, defending: false }) -
      meleeRoll.roll(defender, lander, { crew: defender.crew, landing: 0, defending: true });
    // F16: in an exchange each Crew attacks the other, whoever wins it.
    endangerHeroes(lander, Attribute.crew);
    endangerHeroes(defender, Attribute.crew);
    if (margin === 0) continue;
    const winner = margin > 0 ? lander : defender;
    const loser = margin > 0 ? defender : lander;
    const levels = meleeDamage.of(winner, loser, { base: rules.meleeDamage, margin: Math.abs(margin) });
    harm(loser, Attribute.crew, levels, winner);
  }
}

/** A deck fight ends when either ship leaves the battle, for any reason. */
export function cutGrapples(ship: Ship): void {
  if (ship.grappled !== null) ship.grappled.grappled = null;
  ship.grappled = null;
}
