import { putOutFire } from "./burning.ts";
import { describeRepair } from "./narration.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { Repair } from "./words.ts";

const { battle, rules } = vocabulary;
const { repairRoll } = vocabulary.rolls;

export function canMendRigging(ship: Ship): boolean {
  return ship.rigging < ship.start.rigging - rules.repairShortfall;
}

/** L8: one try in each command phase. */
export function repair(ship: Ship, what: number): void {
  const roll = repairRoll.roll(ship, ship.quality, what);
  if (roll >= rules.repairOn) {
    if (what === Repair.fire) putOutFire(ship);
    else if (what === Repair.wheel) ship.wheelShot = false;
    else if (ship.rigging < ship.start.rigging) ship.rigging++;
  }
  battle.log?.say(describeRepair(ship, what, roll, rules.repairOn), ship);
}
