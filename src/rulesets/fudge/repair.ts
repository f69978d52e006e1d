import { wordFor } from "../../ruleset.ts";
import { needing } from "../common/telling.ts";
import { changeLevel, levelOf } from "./levels.ts";
import { levelName } from "./narration.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { Mendable } from "./words.ts";

const { battle, rules } = vocabulary;
const { repairRoll } = vocabulary.rolls;
const { mend } = vocabulary.decisions;

function shortfall(ship: Ship, attribute: number): number {
  return levelOf(ship.start, attribute) - levelOf(ship, attribute);
}

export function canMend(ship: Ship, attribute: number): boolean {
  return shortfall(ship, attribute) > rules.repairShortfall;
}

export function mostDamaged(ship: Ship): number {
  let worst = Mendable.hull;
  for (let attribute = Mendable.guns; attribute <= Mendable.maneuverability; attribute++) {
    if (shortfall(ship, attribute) > shortfall(ship, worst)) worst = attribute;
  }
  return worst;
}

export function canRepair(ship: Ship): boolean {
  for (let attribute = Mendable.hull; attribute <= Mendable.maneuverability; attribute++) {
    if (mend.allows(attribute, ship)) return true;
  }
  return false;
}

/** F14: a good enough Crew roll restores one level. */
export function repair(ship: Ship): void {
  const attribute = mend.decide(ship);
  const roll = repairRoll.roll(ship, { crew: ship.crew, bonus: battle.actionBonus, track: attribute });
  battle.log?.say(
    `${ship.name} works on its ${wordFor(Mendable, attribute)} ${needing(roll, rules.repairTarget)}.`,
    ship,
  );
  if (roll < rules.repairTarget || shortfall(ship, attribute) <= 0) return;
  changeLevel(ship, attribute, 1);
  battle.log?.adds(`, and mends a level (now ${levelName(levelOf(ship, attribute))}).`);
}
