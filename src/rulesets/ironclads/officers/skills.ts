import { missing } from "../../common/missing.ts";
import { inWords } from "../../common/telling.ts";
import { whole } from "../../common/whole.ts";
import { includes, including } from "../../common/word-set.ts";
import { type Ship, vocabulary } from "../vocabulary.ts";
import { Skill } from "../words.ts";

const { rules } = vocabulary;

export const SKILLS: readonly number[] = [
  Skill.leadership,
  Skill.piloting,
  Skill.lucky,
  Skill.gunnery,
  Skill.engineering,
  Skill.boarding,
  Skill.fleetTactics,
  Skill.political,
];

export function levelIn(ship: Ship, skill: number): number {
  if (skill === Skill.leadership) return ship.leadership;
  if (skill === Skill.piloting) return ship.piloting;
  if (skill === Skill.lucky) return ship.lucky;
  if (skill === Skill.gunnery) return ship.gunnery;
  if (skill === Skill.engineering) return ship.engineering;
  if (skill === Skill.boarding) return ship.boarding;
  return skill === Skill.fleetTactics ? ship.fleetTactics : ship.political;
}

export function changeSkill(ship: Ship, skill: number, change: number): void {
  if (skill === Skill.leadership) ship.leadership += change;
  else if (skill === Skill.piloting) ship.piloting += change;
  else if (skill === Skill.lucky) ship.lucky += change;
  else if (skill === Skill.gunnery) ship.gunnery += change;
  else if (skill === Skill.engineering) ship.engineering += change;
  else if (skill === Skill.boarding) ship.boarding += change;
  else if (skill === Skill.fleetTactics) ship.fleetTactics += change;
  else ship.political += change;
  ship.skillsHeld = including(ship.skillsHeld, skill);
}

/** I8: a skill that has come to 0 is still his. So is one that a house rule has given him. */
export function hasSkill(ship: Ship, skill: number): boolean {
  return includes(ship.skillsHeld, skill) || levelIn(ship, skill) !== 0;
}

export function totalLevels(ship: Ship): number {
  let total = 0;
  for (const skill of SKILLS) total += levelIn(ship, skill);
  return total;
}

export function flagshipOf(ship: Ship): Ship {
  return ship.side.flagship ?? missing();
}

/** I5: Fleet Tactics is ±1 whatever its level, and only while the flagship fights. */
export function fleetTacticsFor(ship: Ship): number {
  const flagship = flagshipOf(ship);
  return flagship.fighting ? whole(Math.sign(flagship.fleetTactics) * rules.fleetTacticsBonus) : 0;
}

/** Whether a piloting roll has succeeded. If so, it counts toward experience. */
export function pilots(ship: Ship, roll: number, needed: number): boolean {
  if (roll < needed) return false;
  ship.pilotingSuccesses++;
  ship.luckySuccesses++;
  return true;
}

export function describeSkills(ship: Ship): string {
  const held = SKILLS.filter((skill) => hasSkill(ship, skill));
  const signed = (level: number): string => (level < 0 ? `−${-level}` : `+${level}`);
  return held.map((skill) => `${inWords(Skill, skill)} ${signed(levelIn(ship, skill))}`).join(", ") || "none";
}
