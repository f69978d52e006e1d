import { wordFor } from "../../ruleset.ts";
import { rollOff } from "../common/roll-off.ts";
import { isWaiting } from "./arrival.ts";
import { isInRange } from "./attacks.ts";
import { settleCaptures } from "./fates.ts";
import { who } from "./narration.ts";
import { vacatePost } from "./posts.ts";
import { nearestEnemy } from "./relations.ts";
import { deckOf, isAway, isStanding } from "./rosters.ts";
import { type Person, type Ship, type Side, vocabulary } from "./vocabulary.ts";
import { Duty, Purpose, Relation } from "./words.ts";

const { battle, rules } = vocabulary;
const { roundInitiative } = vocabulary.rolls;
const { canAct } = vocabulary.values;
const { target, leavePost, action } = vocabulary.decisions;

/** S5: the rounds of individual combat. The game looks for an end after each. */
export function fightRounds(): void {
  for (let round = 1; round <= rules.rounds && anyoneCanAct(); round++) {
    battle.round = round;
    battle.roundsFought++;
    battle.log?.heading(`Round ${round} of hand-to-hand and small arms.`);
    const first = rollOff(battle, roundInitiative, "the roll for which side acts first");
    battle.leader = first.index;
    actForSide(first);
    actForSide(first.enemy);
    settleCaptures();
    if (battle.isOver()) break;
  }
  battle.round = 0;
}

function takesPart(ship: Ship, person: Person): boolean {
  if (!isStanding(person)) return false;
  const isClose = ship.nearest === Relation.alongside || ship.boarders > 0 || isAway(person);
  return canAct.of(ship, isClose || isInRange(person, ship.nearest), person);
}

function anyoneCanAct(): boolean {
  for (const ship of battle.ships) {
    if (isWaiting(ship)) continue;
    for (const person of ship.crew) if (takesPart(ship, person)) return true;
  }
  return false;
}

/** A ship that is out of the battle may still have boarders on another's deck. */
function actForSide({ ships }: Side): void {
  for (const ship of ships) if (!isWaiting(ship)) actForCrew(ship);
}

/** Those on their own deck all deal with one enemy, which is picked when the first of them acts. */
function actForCrew(ship: Ship): void {
  battle.log?.acts(ship);
  let foe: Ship | null = null;
  for (const person of ship.crew) {
    if (battle.over) return;
    if (!takesPart(ship, person)) continue;
    if (isAway(person)) act(ship, deckOf(person), person);
    else {
      foe ??= target.pick(ship, ship.enemies, Purpose.crew) ?? nearestEnemy(ship);
      if (person.duty === Duty.fight || leavesPost(ship, foe, person)) act(ship, foe, person);
    }
  }
}

function leavesPost(ship: Ship, foe: Ship, person: Person): boolean {
  if (!leavePost.decide(ship, foe, person)) return false;
  battle.log?.detail(`${who(person)} leaves the ${wordFor(Duty, person.duty)} duty to fight.`, ship);
  vacatePost(person);
  return true;
}

function act(ship: Ship, foe: Ship, person: Person): void {
  action.perform(action.decide(ship, foe, person), ship, foe, person);
}
