import { needing } from "../common/telling.ts";
import { loseHull, startFire } from "./damage.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";

const { battle, rules } = vocabulary;
const { fireRoll } = vocabulary.rolls;
const { fireDamage } = vocabulary.values;

/** I2, I6: one check for each fire. The crew's damage control counts, and nothing of the captain's does. */
export function checkFires(ship: Ship): void {
  battle.log?.acts(ship);
  for (let left = ship.fires; left > 0 && ship.fires > 0 && ship.fighting && !battle.over; left--) {
    const roll = fireRoll.roll(ship, ship.crewDamageControl);
    const isOut = roll >= rules.fireTarget;
    if (isOut) ship.fires = Math.max(ship.fires - 1, 0);
    battle.log?.say(
      `${ship.name} ${isOut ? "puts" : "fails to put"} out a fire ${needing(roll, rules.fireTarget)}.`,
      ship,
    );
    if (isOut) continue;
    if (roll <= rules.fireSpreadsAt) startFire(ship);
    loseHull(ship, fireDamage.of(ship, rules.fireDamage), null);
  }
}
