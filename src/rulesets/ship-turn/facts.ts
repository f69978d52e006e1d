import { integer, type Rules, yesNo } from "../../ruleset.ts";
import { isWaiting } from "./arrival.ts";
import { leakOf } from "./damage.ts";
import { hooksOf } from "./lines.ts";
import { isAway, isStanding } from "./rosters.ts";
import { handsOf } from "./setters.ts";
import { currentSpeedOf, isFaster, isStationary, statusOf } from "./status.ts";
import { type Ship, type Side, type Spec, vocabulary } from "./vocabulary.ts";
import { Status } from "./words.ts";
import { isDown, isLost } from "./wounds.ts";

const { battle } = vocabulary;

const DOWN = "Whether the person has fallen or gone overboard.";
const LOST = "Whether the person is down, shipwrecked or a prisoner.";

const BEST_ODDS = 1000;

function crewHpOf({ ships }: Side): number {
  let total = 0;
  for (const ship of ships) if (!isWaiting(ship)) total += ship.crewHp;
  return total;
}

function crewOddsOf({ side }: Ship): number {
  const ours = crewHpOf(side);
  const theirs = crewHpOf(side.enemy);
  return theirs === 0 ? BEST_ODDS : Math.min(Math.floor((100 * ours) / theirs), BEST_ODDS);
}

function shootersOf({ crew }: Ship): number {
  let count = 0;
  for (const person of crew) if (person.ranged !== null && isStanding(person) && !isAway(person)) count++;
  return count;
}

export const facts: Rules<Spec>["facts"] = {
  ship: {
    status: { type: Status, about: "Its status. Of several, the first of moored, disabled, stopped.", read: statusOf },
    stationary: { type: yesNo(), about: "Whether it is stopped, moored or disabled.", read: isStationary },
    currentSpeed: {
      type: integer(),
      about: "Its speed under the sail that it has, rounded down. The rules compare it unrounded.",
      read: currentSpeedOf,
    },
    hands: {
      type: integer(),
      about: "How many of its crew are not down. A house rule that lowers it fells people aboard at random.",
      read: handsOf,
    },
    actsFirst: {
      type: yesNo(),
      about: "Whether its side acts first in this round of individual combat.",
      read: (ship) => battle.round > 0 && battle.leader === ship.side.index,
    },
    crewOdds: {
      type: integer(),
      about: "The crewHp of its side, as a percentage of the enemy's, up to 1000. Ships yet to arrive don't count.",
      read: crewOddsOf,
    },
    shooters: { type: integer(), about: "How many of its crew stand aboard it with small arms.", read: shootersOf },
    complement: { type: integer(), about: "The crew with which it started.", read: (ship) => ship.crew.length },
    leak: { type: integer(), about: "The hull damage that will let in water at the end of this turn.", read: leakOf },
  },
  pair: {
    faster: { type: yesNo(), about: "Whether self is faster than target.", read: isFaster },
    slower: {
      type: yesNo(),
      about: "Whether self is slower than target.",
      read: (ship, enemy) => isFaster(enemy, ship),
    },
    hooks: {
      type: integer(),
      about: "The hooks that self's people hold in target.",
      read: hooksOf,
    },
    enemyHooks: {
      type: integer(),
      about: "The hooks that target's people hold in self.",
      read: (ship, enemy) => hooksOf(enemy, ship),
    },
  },
  crew: {
    hp: { type: integer(), about: "The person's hit points now.", read: (person) => person.hitPoints },
    range: {
      type: integer(),
      about: "The range of the person's small arms in feet, or 0.",
      read: (person) => person.ranged?.range ?? 0,
    },
    away: { type: yesNo(), about: "Whether the person is on an enemy's deck.", read: isAway },
    down: { type: yesNo(), about: DOWN, read: isDown },
    lost: { type: yesNo(), about: LOST, read: isLost },
  },
};

export const metrics: Rules<Spec>["metrics"] = {
  battle: {
    rounds: { kind: "quantity", about: "The rounds of individual combat fought.", read: () => battle.roundsFought },
  },
  ship: {
    casualties: { kind: "quantity", about: "How many of its crew fell or went overboard.", read: (ship) => ship.down },
  },
  crew: {
    down: { kind: "rate", about: DOWN, read: isDown },
    lost: { kind: "rate", about: LOST, read: isLost },
  },
};
