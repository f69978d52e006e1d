import { Fate } from "../../ruleset.ts";
import { conditionOf } from "./damage.ts";
import { describeMorale } from "./narration.ts";
import { flagshipOf, fleetTacticsFor } from "./officers/skills.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { Nerve } from "./words.ts";

const { battle, rules } = vocabulary;
const { moraleRoll } = vocabulary.rolls;
const { nerveAfterCheck } = vocabulary.values;
const { strike } = vocabulary.decisions;

/** I2: every check is made before any ship strikes. */
export function testMorale(): void {
  const { ships } = battle;
  for (const ship of ships) {
    if (battle.over) return;
    battle.log?.acts(ship);
    if (ship.fighting && ship.alarmed) check(ship);
    if (ship.fighting && ship.nerve !== Nerve.broken && strike.decide(ship)) ship.nerve = Nerve.broken;
  }
  battle.log?.acts(null);
  for (const ship of ships) if (ship.nerve === Nerve.broken && !battle.over) battle.setFate(ship, Fate.struck);
}

function check(ship: Ship): void {
  ship.alarmed = false;
  const roll = moraleRoll.roll(ship, {
    condition: rules.moraleByCondition.at(conditionOf(ship)),
    crew: ship.crewMorale,
    leadership: ship.leadership,
    lucky: ship.lucky,
    fleetTactics: fleetTacticsFor(ship),
  });
  const passed = roll >= rules.moraleTarget;
  ship.nerve = nerveAfterCheck.of(ship, passed ? ship.nerve : nerveAfterFailure(ship), passed);
  battle.log?.say(describeMorale(ship, roll, rules.moraleTarget), ship);
  if (!passed) return;
  const flagship = flagshipOf(ship);
  ship.leadershipSuccesses++;
  ship.luckySuccesses++;
  if (flagship.fighting) flagship.fleetTacticsSuccesses++;
}

/** A first failure sends a ship away. A second, or one with no hope of getting away, makes it strike. */
function nerveAfterFailure(ship: Ship): number {
  const canRun = ship.speed > 0 && !ship.anchored && !ship.fixed && !ship.aground;
  return ship.nerve === Nerve.steady && canRun ? Nerve.shaken : Nerve.broken;
}

/** When the flagship leaves the battle, however it does, the rest of its squadron must check. */
export function alarmSquadron({ side }: Ship): void {
  for (const ship of side.ships) ship.alarmed = true;
}
