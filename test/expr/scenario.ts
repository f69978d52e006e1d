import fudge from "../../src/rulesets/fudge/index.ts";
import { sourceFor, stageBattle } from "../../src/testing/stage.ts";

/** A duel that works out a value at its start, as the metric `got`. */
export const setting = (value, { counters = {}, lets = {}, ...rest } = {}) => ({
  maxTurns: 1,
  sides: { Red: { ships: { Hawk: {} } }, Blue: { ships: { Bear: {} } } },
  ...rest,
  counters: { outcome: { per: "battle", min: -10_000 }, ...counters },
  houseRules: { rule: { on: "battleStart", let: lets, do: `outcome = ${value}` } },
  metrics: { got: "outcome" },
});

export const warningsOf = (scenario) => sourceFor(fudge, scenario).resolve().warnings;

export function problemsOf(scenario) {
  try {
    warningsOf(scenario);
    return [];
  } catch (error) {
    return error.problems;
  }
}

/** The value, and the replay's lines for the rule's dice, which are scripted if `throws` are given. */
export function play(scenario, throws) {
  const staged = stageBattle(fudge, scenario, { dice: throws && { rule: throws }, unscripted: "random" });
  const { got } = staged.finish();
  staged.expectDiceUsed();
  return { got, told: staged.events().flatMap(({ roll, text }) => (roll?.name === "rule" ? [text] : [])) };
}
