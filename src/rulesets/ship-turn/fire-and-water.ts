import { holeHull, leakOf, MOST_DAMAGE, startFire, tearSails } from "./damage.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";

const { battle, rules } = vocabulary;
const { burnRoll, spreadRoll } = vocabulary.rolls;
const { leak } = vocabulary.values;

/** S7: each fire burns the sails, or the hull once they are gone, and may start another for the next turn. */
export function burn(ship: Ship): void {
  for (let left = ship.fires; left > 0 && ship.fighting; left--) {
    battle.log?.acts(ship);
    battle.log?.say(`A fire burns aboard ${ship.name}.`, ship);
    const damage = burnRoll.roll(ship);
    if (ship.sailPoints > 0) tearSails(ship, damage, null);
    else holeHull(ship, damage, null);
    if (spreadRoll.roll(ship) >= rules.spreadTarget) startFire(ship);
  }
}

/** S9: hull damage from earlier turns lets in water. */
export function flood(ship: Ship): void {
  const water = leak.of(ship, leakOf(ship));
  if (water === 0) return;
  battle.log?.acts(ship);
  ship.water = Math.min(ship.water + water, MOST_DAMAGE);
  battle.log?.say(
    `${ship.name} takes on ${water} water, and holds ${ship.water} against a buoyancy of ${ship.buoyancy}.`,
    ship,
  );
}
