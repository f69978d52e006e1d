import { speedOf } from "./gauge.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { WRECKED } from "./words.ts";

const { battle, rules } = vocabulary;
const { maneuverRoll } = vocabulary.rolls;

export function canManeuver(ship: Ship): boolean {
  return ship.maneuverability > WRECKED;
}

/** F11: the winner, whichever ship that is, holds the margin as its bonus. */
export function maneuver(ship: Ship, target: Ship): void {
  const faster = speedOf(ship) - speedOf(target);
  const margin =
    maneuverRoll.roll(ship, target, ship.maneuverability, faster > 0 ? rules.fasterBonus : 0, battle.actionBonus) -
    maneuverRoll.roll(target, ship, target.maneuverability, faster < 0 ? rules.fasterBonus : 0, 0);
  if (margin === 0) return;
  const winner = margin > 0 ? ship : target;
  winner.bonus = Math.abs(margin);
  battle.log?.say(`${winner.name} wins the maneuver, and holds a bonus of ${winner.bonus}.`, winner);
}
