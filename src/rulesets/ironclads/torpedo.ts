import { loseHull, openLeaks } from "./damage.ts";
import { describeAttempt } from "./narration.ts";
import { pilots } from "./officers/skills.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { Weapon } from "./words.ts";

const { battle, rules } = vocabulary;
const { torpedoRoll, blastRoll } = vocabulary.rolls;
const { attacked, torpedoed } = vocabulary.events;

/** I2: a torpedo that misses is still on its spar. */
export function triesTorpedo(ship: Ship, target: Ship, stopped: number): boolean {
  const roll = torpedoRoll.roll(ship, target, { piloting: ship.piloting, lucky: ship.lucky, stopped });
  battle.log?.attack(describeAttempt(ship, target, roll, rules.torpedoTarget), ship, target);
  attacked.fire(ship, target, Weapon.torpedo, roll - rules.torpedoTarget);
  return pilots(ship, roll, rules.torpedoTarget);
}

/** It strikes below the waterline, so armour is no help. */
export function explodeTorpedo(ship: Ship, target: Ship): void {
  battle.log?.say(`${ship.name}'s torpedo explodes under ${target.name}.`, ship);
  ship.sparTorpedo = false;
  ship.side.torpedoHits++;
  const lost = loseHull(target, blastRoll.roll(ship, target), ship);
  if (lost > 0) openLeaks(target, rules.torpedoLeaks);
  torpedoed.fire(ship, target, lost);
}
