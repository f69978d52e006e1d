import { describe, expect, test } from "vitest";
import { run } from "../../dist/index.js";
import risk from "../../examples/risk.js";
import { BUILT_IN } from "../../src/rulesets/index.ts";
import { conformanceChecks } from "../../src/testing.ts";
import { everyAddition, GAMES } from "./every-addition.ts";

describe.each(Object.keys(GAMES))("every addition to the language, in %s,", (ruleset) => {
  test("passes the conformance suite", async () => {
    const game = (await BUILT_IN[ruleset]?.())?.default ?? risk;
    for (const { run: check } of conformanceChecks(game, { scenarios: [everyAddition(ruleset)], battles: 8 })) check();
  });

  test("takes effect", async () => {
    const { metrics } = await run(everyAddition(ruleset), { battles: 100, threads: 1 });
    const used = ["token", "jeers", "welcome", "reckoning"].map((rule) => `fired.${rule}`);
    for (const name of [...used, "damageTaken.Blue.pluck", "points.Red", "fate.Boar.waiting", "win.Red", "win.Blue"])
      expect(metrics[name].value, name).toBeGreaterThan(0);
  });
});
