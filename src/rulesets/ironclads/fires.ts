import { loseHull, startFire } from "./damage.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";

const { battle, rules } = vocabulary;
const { fireRoll } = vocabulary.rolls;
const { fireDamage } = vocabulary.values;

/** I2, I6: one check for each fire. The crew's damage control counts, and nothing of the captain's does. */
export function checkFires(ship: Ship): void {
  for (let left = ship.fires; left > 0 && ship.fires > 0 && ship.fighting && !battle.over; left--) {
    const roll = fireRoll.roll(ship, ship.crewDamageControl);
    const isOut = roll >= rules.fireTarget;
    battle.log?.say(`The fire ${isOut ? "is out" : "burns on"}: it needed ${rules.fireTarget}.`, ship);
    if (isOut) ship.fires = Math.max(ship.fires - 1, 0);
    else {
      if (roll <= rules.fireSpreadsAt) startFire(ship);
      loseHull(ship, fireDamage.of(ship, rules.fireDamage), null);
    }
  }
}
