import { missing } from "../../common/missing.ts";
import { NO_WORDS } from "../../common/word-set.ts";
import { type Ship, vocabulary } from "../vocabulary.ts";
import { CaptainChoice, CaptainKind, Skill } from "../words.ts";
import { changeSkill, levelIn, SKILLS } from "./skills.ts";

const { rules } = vocabulary;
const { captainRoll, skillRoll } = vocabulary.rolls;

type WrittenSkills = Extract<Ship["captain"], { form: "skills" }>["skills"];

/** I4: a new captain, as the scenario writes him or from Tables 1 and 2. */
export function appointCaptain(ship: Ship): void {
  const { captain } = ship;
  if (captain.form === "skills") {
    giveSkills(ship, captain.skills);
    ship.captainKind = kindBySkills(ship);
    return;
  }
  const isRolled = captain.kind === CaptainChoice.random;
  ship.captainKind = isRolled ? rules.captainTable.at(captainRoll.roll(ship)) : captain.kind;
  const { good, bad } = rules.skillRolls[ship.captainKind] ?? missing();
  for (let rolled = 0; rolled < good; rolled++) rollSkill(ship, 1);
  for (let rolled = 0; rolled < bad; rolled++) rollSkill(ship, -1);
}

function rollSkill(ship: Ship, change: number): void {
  changeSkill(ship, rules.skillTable.at(skillRoll.roll(ship, rules.skillDie, change > 0)), change);
}

/** I9: nothing of a lost ship's captain passes to the next. */
export function dismissCaptain(ship: Ship): void {
  for (const skill of SKILLS) changeSkill(ship, skill, 0 - levelIn(ship, skill));
  ship.skillsHeld = NO_WORDS;
  ship.leadershipSuccesses = 0;
  ship.pilotingSuccesses = 0;
  ship.luckySuccesses = 0;
  ship.gunnerySuccesses = 0;
  ship.engineeringSuccesses = 0;
  ship.boardingSuccesses = 0;
  ship.fleetTacticsSuccesses = 0;
}

function giveSkills(ship: Ship, skills: WrittenSkills): void {
  give(ship, Skill.leadership, skills.leadership);
  give(ship, Skill.piloting, skills.piloting);
  give(ship, Skill.lucky, skills.lucky);
  give(ship, Skill.gunnery, skills.gunnery);
  give(ship, Skill.engineering, skills.engineering);
  give(ship, Skill.boarding, skills.boarding);
  give(ship, Skill.fleetTactics, skills.fleetTactics);
  give(ship, Skill.political, skills.political);
}

function give(ship: Ship, skill: number, level: number | null): void {
  if (level !== null) changeSkill(ship, skill, level);
}

/** The row of Table 1 that comes nearest to giving these skills. */
function kindBySkills(ship: Ship): number {
  let good = 0;
  let bad = 0;
  for (const skill of SKILLS) {
    good += Math.max(levelIn(ship, skill), 0);
    bad -= Math.min(levelIn(ship, skill), 0);
  }
  if (good > 0 && bad > 0) return CaptainKind.middling;
  if (good > 0) return good > 1 ? CaptainKind.superior : CaptainKind.exceptional;
  if (bad > 0) return bad > 1 ? CaptainKind.idiot : CaptainKind.bad;
  return CaptainKind.average;
}
