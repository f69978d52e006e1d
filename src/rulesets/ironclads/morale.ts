import { Fate, wordFor } from "../../ruleset.ts";
import { conditionOf } from "./damage.ts";
import { fleetTacticsFor } from "./officers/skills.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { Nerve } from "./words.ts";

const { battle, rules } = vocabulary;
const { moraleRoll } = vocabulary.rolls;
const { nerveAfterCheck } = vocabulary.values;
const { strike } = vocabulary.decisions;

/** I2: every check is made before any ship strikes. */
export function testMorale(): void {
  const { ships } = battle;
  for (let i = 0; i < ships.length && !battle.over; i++) {
    const ship = ships[i] as Ship;
    if (ship.fighting && ship.alarmed) check(ship);
    if (ship.fighting && ship.nerve !== Nerve.broken && strike.decide(ship)) ship.nerve = Nerve.broken;
  }
  for (let i = 0; i < ships.length && !battle.over; i++) {
    if ((ships[i] as Ship).nerve === Nerve.broken) battle.setFate(ships[i] as Ship, Fate.struck);
  }
}

function check(ship: Ship): void {
  ship.alarmed = false;
  const forCondition = rules.moraleByCondition.at(conditionOf(ship));
  const roll = moraleRoll.roll(ship, forCondition, ship.crewMorale, ship.leadership, ship.lucky, fleetTacticsFor(ship));
  const passed = roll >= rules.moraleTarget;
  ship.nerve = nerveAfterCheck.of(ship, passed ? ship.nerve : nerveAfterFailure(ship), passed);
  battle.log?.say(
    `${ship.name} ${passed ? "passes" : "fails"}, needing ${rules.moraleTarget}, and is ${wordFor(Nerve, ship.nerve)}.`,
    ship,
  );
  if (!passed) return;
  const flagship = ship.side.flagship as Ship;
  ship.leadershipSuccesses++;
  ship.luckySuccesses++;
  if (flagship.fighting) flagship.fleetTacticsSuccesses++;
}

/** A first failure sends a ship away. A second, or one with no hope of getting away, makes it strike. */
function nerveAfterFailure(ship: Ship): number {
  const canRun = ship.speed > 0 && !ship.anchored && !ship.aground;
  return ship.nerve === Nerve.steady && canRun ? Nerve.shaken : Nerve.broken;
}

/** When the flagship leaves the battle, however it does, the rest of its squadron must check. */
export function alarmSquadron({ side }: Ship): void {
  for (let i = 0; i < side.ships.length; i++) (side.ships[i] as Ship).alarmed = true;
}
