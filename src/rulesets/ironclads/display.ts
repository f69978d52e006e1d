import { type Place, type SeaMap, wordFor } from "../../ruleset.ts";
import { degreesOf } from "../geometry/compass.ts";
import { INCH } from "../geometry/plane.ts";
import { describeCrew } from "./officers/crew.ts";
import { describeSkills } from "./officers/skills.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { isAfloat } from "./waters.ts";
import { CaptainKind, Nerve } from "./words.ts";

const { rules } = vocabulary;

export function card(ship: Ship): Record<string, string | number> {
  const troubles = [ship.aground && "aground", ship.locks > 0 && "locked", ship.jammed && "steering jammed"];
  return {
    hull: ship.hull,
    crew: ship.crew,
    speed: ship.speed,
    guns: ship.guns.length - ship.gunsOut,
    fires: ship.fires,
    leaks: ship.leaks,
    state: [wordFor(Nerve, ship.nerve), ...troubles].filter(Boolean).join(", "),
    captain: wordFor(CaptainKind, ship.captainKind),
    skills: describeSkills(ship),
    "crew quality": describeCrew(ship),
  };
}

export function map(): SeaMap {
  const areas = rules.shoals.map(({ depth, ...area }) => ({ label: `shoal, ${depth} ft`, ...area }));
  return { x: 0, y: 0, width: rules.seaWidth, height: rules.seaHeight, shipSize: 1.5, areas };
}

export function place(ship: Ship): Place | null {
  if (!isAfloat(ship)) return null;
  return { x: ship.x / INCH, y: ship.y / INCH, heading: degreesOf(ship.course) };
}
