import { Fate } from "../../ruleset.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { Attribute, WRECKED } from "./words.ts";

const { battle } = vocabulary;
/** The highest level that a house rule can give. */
const HIGHEST = 1000;

type Levels = Ship["start"];

export function levelOf(levels: Levels, attribute: number): number {
  if (attribute === Attribute.hull) return levels.hull;
  if (attribute === Attribute.guns) return levels.guns;
  if (attribute === Attribute.speed) return levels.speed;
  return attribute === Attribute.maneuverability ? levels.maneuverability : levels.crew;
}

export function changeLevel(ship: Ship, attribute: number, change: number): void {
  if (attribute === Attribute.hull) ship.hull += change;
  else if (attribute === Attribute.guns) ship.guns += change;
  else if (attribute === Attribute.speed) ship.speed += change;
  else if (attribute === Attribute.maneuverability) ship.maneuverability += change;
  else ship.crew += change;
}

/** F3: takes levels off an attribute, down to −4, and gives how many were really lost. */
export function harm(ship: Ship, attribute: number, levels: number, by: Ship | null): number {
  const lost = Math.min(levels, levelOf(ship, attribute) - WRECKED);
  if (lost <= 0) return 0;
  changeLevel(ship, attribute, -lost);
  battle.recordDamage(ship, attribute, lost, by);
  if (ship.hull === WRECKED) battle.setFate(ship, Fate.sunk);
  else if (ship.crew === WRECKED) battle.setFate(ship, fateWithNoCrew(ship));
  return lost;
}

/** F3, F13: a ship that loses its last Crew in a deck fight is a prize. */
function fateWithNoCrew(ship: Ship): number {
  return ship.grappled === null ? Fate.derelict : Fate.captured;
}

/**
 * F3: a ship with no Hull sinks, and one with no Crew is lost, even if a house rule on `damaged` has just made it
 * strike or escape. A house rule may still sink one with no Crew.
 */
export function correctFateOfWreck(ship: Ship): void {
  if (ship.fate === Fate.sunk) return;
  if (ship.hull === WRECKED) battle.amendFate(ship, Fate.sunk);
  else if (ship.crew === WRECKED && ship.fate !== fateWithNoCrew(ship)) battle.amendFate(ship, fateWithNoCrew(ship));
}

/** How a house rule assigns an attribute: a fall is damage like any other. */
export function setterOf(attribute: number): (ship: Ship, level: number, by: Ship | null) => void {
  return (ship, level, by) => {
    const change = Math.min(level, HIGHEST) - levelOf(ship, attribute);
    if (!ship.fighting) return;
    if (change >= 0) changeLevel(ship, attribute, change);
    else harm(ship, attribute, -change, by);
  };
}
