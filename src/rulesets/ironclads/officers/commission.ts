import { inWords } from "../../common/telling.ts";
import { type Ship, vocabulary } from "../vocabulary.ts";
import { CaptainKind } from "../words.ts";
import { appointCaptain } from "./captain.ts";
import { describeCrew, musterCrew } from "./crew.ts";
import { describeSkills } from "./skills.ts";

const { battle, rules } = vocabulary;

/** I4, I6: a ship gets its captain and crew for its first battle, and keeps them through a series. */
export function commission(ship: Ship): void {
  if (!rules.officers) return;
  if (!ship.commissioned) {
    appointCaptain(ship);
    musterCrew(ship);
    ship.commissioned = true;
  }
  ship.firstCrewGunnery = ship.crewGunnery;
  battle.log?.say(
    `${ship.name}'s captain is ${ship.captainKind === CaptainKind.idiot ? "an " : ""}${inWords(CaptainKind, ship.captainKind)} (skills: ${describeSkills(ship)}). Its crew: ${describeCrew(ship)}.`,
    ship,
  );
}
