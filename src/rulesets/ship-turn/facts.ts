import { integer, type Rules, yesNo } from "../../ruleset.ts";
import { leakOf } from "./damage.ts";
import { hooksOf } from "./lines.ts";
import { isAway } from "./rosters.ts";
import { handsOf } from "./setters.ts";
import { currentSpeedOf, isFaster, isStationary, statusOf } from "./status.ts";
import { type Spec, vocabulary } from "./vocabulary.ts";
import { Status } from "./words.ts";
import { isDown, isLost } from "./wounds.ts";

const { battle } = vocabulary;

const DOWN = "Whether the person has fallen or gone overboard.";
const LOST = "Whether the person is down, shipwrecked or a prisoner.";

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
