import { theSide } from "../../ruleset.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { GaugeOnZero } from "./words.ts";

const { battle, rules } = vocabulary;
const { gaugeRoll } = vocabulary.rolls;
const { effectiveSpeed } = vocabulary.values;

/** F6: the weather gauge is rolled for in round 1, and at intervals after. */
export function rollForGauge(): void {
  if (rules.gaugeEvery === 0 || (battle.turn - 1) % rules.gaugeEvery !== 0) return;
  const wind = gaugeRoll.roll();
  if (wind === 0 && rules.gaugeOnZero === GaugeOnZero.unchanged) return;
  const first = battle.sides[0];
  const second = battle.sides[1];
  first.hasGauge = wind > 0;
  second.hasGauge = wind < 0;
  battle.log?.say(
    `The weather gauge goes to ${wind === 0 ? "neither side" : theSide((wind > 0 ? first : second).name)}.`,
  );
}

/** F5: effective speed is Speed, with the weather gauge and the ship's lead. */
export function speedOf(ship: Ship): number {
  const gauge = ship.side.hasGauge ? rules.gaugeBonus : 0;
  return effectiveSpeed.of(ship, { speed: ship.speed, gauge, lead: ship.lead });
}
