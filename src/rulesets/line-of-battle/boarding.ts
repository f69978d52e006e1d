import { Fate } from "../../ruleset.ts";
import { against, needing } from "../common/telling.ts";
import { lose } from "./damage.ts";
import { isTouching } from "./range.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { Track } from "./words.ts";

const { battle, rules } = vocabulary;
const { grappleRoll, cutRoll, boardRoll } = vocabulary.rolls;
const { boardingLoss } = vocabulary.values;
const { boarded } = vocabulary.events;
const { board } = vocabulary.decisions;

/** L8: a free ship may try to grapple one enemy that it touches. A grappled one boards, or tries to cut free. */
export function considerBoarding(ship: Ship): void {
  const held = ship.grappled;
  if (held !== null) {
    if (ship.crew > 0 && board.decide(ship, held)) fightOnDeck(ship, held);
    else cutFree(ship, held);
    return;
  }
  if (ship.crew === 0 || ship.fixed) return;
  for (const enemy of ship.enemies) {
    if (
      isTouching(ship, enemy) &&
      enemy.fighting &&
      enemy.grappled === null &&
      !enemy.fixed &&
      board.decide(ship, enemy)
    ) {
      grapple(ship, enemy);
      return;
    }
  }
}

function grapple(ship: Ship, target: Ship): void {
  const roll = grappleRoll.roll(ship, target, ship.quality);
  const isFast = roll >= rules.grappleOn && ship.fighting && target.fighting;
  if (isFast) {
    ship.grappled = target;
    target.grappled = ship;
  }
  battle.log?.say(
    `${ship.name} ${isFast ? "grapples" : "fails to grapple"} ${target.name} ${needing(roll, rules.grappleOn)}.`,
    ship,
  );
  if (!isFast) return;
  boarded.fire(ship, target);
  if (ship.grappled !== null && !battle.over) fightOnDeck(ship, target);
}

function cutFree(ship: Ship, other: Ship): void {
  const roll = cutRoll.roll(ship, other, ship.quality);
  const isFree = roll >= rules.cutOn;
  if (isFree) castOff(ship);
  battle.log?.say(
    `${ship.name} ${isFree ? "cuts" : "fails to cut"} free of ${other.name} ${needing(roll, rules.cutOn)}.`,
    ship,
  );
}

export function boardingStrength(ship: Ship): number {
  return Math.ceil(ship.crew / rules.crewDivisor);
}

function rollOnDeck(ship: Ship, enemy: Ship, defending: boolean): number {
  return boardRoll.roll(ship, enemy, {
    crew: boardingStrength(ship),
    quality: ship.quality,
    defence: defending ? rules.defenderBonus : 0,
    defending,
  });
}

/** One round. The loser is taken if it has no crew left, or if it was defending and lost by enough. */
function fightOnDeck(ship: Ship, target: Ship): void {
  const roll = rollOnDeck(ship, target, false);
  const reply = rollOnDeck(target, ship, true);
  const margin = roll - reply;
  battle.log?.attack(`${ship.name} boards ${target.name} ${against(roll, reply)}.`, ship, target);
  if (margin === 0) {
    battle.log?.adds(", and neither crew gives way.");
    return;
  }
  const winner = margin > 0 ? ship : target;
  const loser = margin > 0 ? target : ship;
  const by = Math.abs(margin);
  battle.log?.adds(margin > 0 ? ", and wins the round." : ", and is beaten back.");
  lose(loser, Track.crew, boardingLoss.of(winner, loser, rules.boardingTable.at(by), by), winner);
  if (loser.crew === 0 || margin >= rules.carriedBy) battle.setFate(loser, Fate.captured);
}

/** Grapples also go when either ship leaves the battle, for any reason. */
export function castOff(ship: Ship): void {
  if (ship.grappled !== null) ship.grappled.grappled = null;
  ship.grappled = null;
}
