import { Fate } from "../../../ruleset.ts";
import { inWords } from "../../common/telling.ts";
import { type Ship, vocabulary } from "../vocabulary.ts";
import { Division, Quality, Skill } from "../words.ts";
import { dismissCaptain } from "./captain.ts";
import { hasDivisions, rollCrew } from "./crew.ts";
import { changeSkill, hasSkill, levelIn } from "./skills.ts";

const { battle, rules } = vocabulary;
const { skillRiseRoll, crewRiseRoll } = vocabulary.rolls;

/** I8, I9: what happens between two battles of a series. */
export function gainExperience(): void {
  if (!rules.officers || battle.number === battle.series) return;
  for (const ship of battle.ships) {
    if (ship.fate === Fate.waiting) continue;
    if (!ship.fighting && ship.fate !== Fate.escaped) replace(ship);
    else if (rules.experience) {
      raiseSkills(ship);
      seasonCrew(ship);
    }
  }
}

function replace(ship: Ship): void {
  battle.log?.say(`${ship.name} will be replaced, with a new captain and crew.`, ship);
  dismissCaptain(ship);
  ship.commissioned = false;
}

function raiseSkills(ship: Ship): void {
  ship.leadershipSuccesses = learn(ship, Skill.leadership, ship.leadershipSuccesses);
  ship.pilotingSuccesses = learn(ship, Skill.piloting, ship.pilotingSuccesses);
  ship.luckySuccesses = learn(ship, Skill.lucky, ship.luckySuccesses);
  ship.gunnerySuccesses = learn(ship, Skill.gunnery, ship.gunnerySuccesses);
  ship.engineeringSuccesses = learn(ship, Skill.engineering, ship.engineeringSuccesses);
  ship.boardingSuccesses = learn(ship, Skill.boarding, ship.boardingSuccesses);
  ship.fleetTacticsSuccesses = learn(ship, Skill.fleetTactics, ship.fleetTacticsSuccesses);
}

/** I8: one roll for every ten successes. Gives the successes that are left over. */
function learn(ship: Ship, skill: number, successes: number): number {
  if (!hasSkill(ship, skill)) return 0;
  for (let left = successes; left >= rules.successesPerRoll; left -= rules.successesPerRoll) {
    if (levelIn(ship, skill) >= rules.skillLimit) break;
    if (skillRiseRoll.roll(ship, skill) < rules.skillRiseTarget) continue;
    changeSkill(ship, skill, 1);
    battle.log?.say(`${ship.name}'s captain raises ${inWords(Skill, skill)} to ${levelIn(ship, skill)}.`, ship);
  }
  return successes % rules.successesPerRoll;
}

/** I9: a battered ship's crew is rolled anew, under its captain's new skills. Any other may improve. */
function seasonCrew(ship: Ship): void {
  if ((ship.start.hull - ship.hull) * 100 > ship.start.hull * rules.newCrewAbove) {
    battle.log?.say(`${ship.name} has lost over ${rules.newCrewAbove}% of its hull, and rolls its crew anew.`, ship);
    rollCrew(ship);
  } else if (hasDivisions(ship)) {
    if (rises(ship, Division.morale)) ship.crewMorale = above(ship.crewMorale);
    if (rises(ship, Division.gunnery)) ship.crewGunnery = above(ship.crewGunnery);
    if (rises(ship, Division.damageControl)) ship.crewDamageControl = above(ship.crewDamageControl);
  } else if (rises(ship, Division.all)) {
    ship.crewMorale = above(ship.crewMorale);
    ship.crewGunnery = above(ship.crewGunnery);
    ship.crewDamageControl = above(ship.crewDamageControl);
  }
}

function rises(ship: Ship, division: number): boolean {
  return crewRiseRoll.roll(ship, division) >= rules.crewRiseTarget;
}

function above(quality: number): number {
  return Math.min(quality + 1, Quality.elite);
}
