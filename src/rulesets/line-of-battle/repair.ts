import { wordFor } from "../../ruleset.ts";
import { putOutFire } from "./burning.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { Repair } from "./words.ts";

const { battle, rules } = vocabulary;
const { repairRoll } = vocabulary.rolls;

export function canMendRigging(ship: Ship): boolean {
  return ship.rigging < ship.start.rigging - rules.repairShortfall;
}

/** L8: one try in each command phase. */
export function repair(ship: Ship, what: number): void {
  const succeeded = repairRoll.roll(ship, ship.quality, what) >= rules.repairOn;
  if (succeeded) {
    if (what === Repair.fire) putOutFire(ship);
    else if (what === Repair.wheel) ship.wheelShot = false;
    else if (ship.rigging < ship.start.rigging) ship.rigging++;
  }
  battle.log?.say(`${ship.name}'s work on the ${wordFor(Repair, what)} ${succeeded ? "succeeds" : "fails"}.`, ship);
}
