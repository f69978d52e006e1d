import { Fate } from "../../ruleset.ts";
import { loseHull } from "./damage.ts";
import { describeBurn } from "./narration.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { Burn } from "./words.ts";

const { battle, rules } = vocabulary;
const { burnRoll } = vocabulary.rolls;
const { burn } = vocabulary.values;
const MOST_FIRES = 100;

export function startFire(ship: Ship): void {
  if (ship.fires < MOST_FIRES) ship.fires++;
}

export function putOutFire(ship: Ship): void {
  if (ship.fires > 0) ship.fires--;
}

/** L8: each fire rolls once. One that starts here waits for the next command phase. */
export function burnFires(ship: Ship): void {
  for (let left = ship.fires; left > 0 && ship.fighting && !battle.over; left--) {
    const course = burn.of(ship, rules.burnTable.at(burnRoll.roll(ship)));
    if (course === Burn.dies) putOutFire(ship);
    battle.log?.say(describeBurn(ship, course), ship);
    if (course === Burn.explodes) loseHull(ship, ship.hull, null, Fate.sunk);
    else if (course !== Burn.dies && course !== Burn.smoulders) loseHull(ship, rules.burnDamage, null, Fate.sunk);
    if (course === Burn.spreads) startFire(ship);
  }
}
