import { against } from "../common/telling.ts";
import { speedOf } from "./gauge.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { WRECKED } from "./words.ts";

const { battle, rules } = vocabulary;
const { maneuverRoll } = vocabulary.rolls;

export function canManeuver(ship: Ship, target: Ship): boolean {
  return ship.maneuverability > WRECKED && target.fighting;
}

/** F11: the winner, whichever ship that is, holds the margin as its bonus. */
export function maneuver(ship: Ship, target: Ship): void {
  const fasterBy = speedOf(ship) - speedOf(target);
  const roll = maneuverRoll.roll(ship, target, {
    maneuverability: ship.maneuverability,
    faster: fasterBy > 0 ? rules.fasterBonus : 0,
    bonus: battle.actionBonus,
  });
  const reply = maneuverRoll.roll(target, ship, {
    maneuverability: target.maneuverability,
    faster: fasterBy < 0 ? rules.fasterBonus : 0,
    bonus: 0,
  });
  const margin = roll - reply;
  battle.log?.say(`${ship.name} maneuvers against ${target.name} ${against(roll, reply)}.`, ship);
  if (margin === 0) return;
  const winner = margin > 0 ? ship : target;
  winner.bonus = Math.abs(margin);
  battle.log?.adds(`: ${winner.name} gains a bonus of ${winner.bonus}.`);
}
