import { wordFor } from "../../../ruleset.ts";
import { type Ship, vocabulary } from "../vocabulary.ts";
import { CrewMethod, Division, Quality } from "../words.ts";

const { rules } = vocabulary;
const { crewRoll } = vocabulary.rolls;

type WrittenDivision = Extract<Ship["crewQuality"], { form: "divisions" }>["divisions"]["morale"];

/** A crew that is written division by division keeps them apart under either method. */
export function hasDivisions(ship: Ship): boolean {
  return rules.crewMethod === CrewMethod.divisions || ship.crewQuality.form === "divisions";
}

/** I6: a new crew, as the scenario writes it or from Table 3. */
export function musterCrew(ship: Ship): void {
  const { crewQuality } = ship;
  if (crewQuality.form === "rolled") rollCrew(ship);
  else if (crewQuality.form === "level") setWholeCrew(ship, crewQuality.level);
  else {
    ship.crewMorale = qualityOf(ship, Division.morale, crewQuality.divisions.morale);
    ship.crewGunnery = qualityOf(ship, Division.gunnery, crewQuality.divisions.gunnery);
    ship.crewDamageControl = qualityOf(ship, Division.damageControl, crewQuality.divisions.damageControl);
  }
}

export function rollCrew(ship: Ship): void {
  if (hasDivisions(ship)) {
    ship.crewMorale = rollQuality(ship, Division.morale);
    ship.crewGunnery = rollQuality(ship, Division.gunnery);
    ship.crewDamageControl = rollQuality(ship, Division.damageControl);
  } else setWholeCrew(ship, rollQuality(ship, Division.all));
}

function rollQuality(ship: Ship, division: number): number {
  return rules.crewTable.at(crewRoll.roll(ship, { leadership: ship.leadership, lucky: ship.lucky, division }));
}

function qualityOf(ship: Ship, division: number, written: WrittenDivision): number {
  if (written === null) return Quality.average;
  return written.form === "level" ? written.level : rollQuality(ship, division);
}

function setWholeCrew(ship: Ship, quality: number): void {
  ship.crewMorale = quality;
  ship.crewGunnery = quality;
  ship.crewDamageControl = quality;
}

export function describeCrew({ crewMorale, crewGunnery, crewDamageControl }: Ship): string {
  const [morale, gunnery, control] = [crewMorale, crewGunnery, crewDamageControl].map((q) => wordFor(Quality, q));
  if (morale === gunnery && gunnery === control) return `${morale}`;
  return `${morale} morale, ${gunnery} gunnery, ${control} damage control`;
}
