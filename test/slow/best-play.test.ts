// Play that is found with default settings, against edges that were worked out exactly by backward induction.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { audit, optimize, run } from "../../dist/index.js";

const DUELS = JSON.parse(readFileSync("test/reference/best-play.json", "utf8"));
const LOOK_AHEAD_BATTLES = 6000;

describe.each(DUELS)("$scenario", ({ scenario: file, asWritten, redPerfect, bluePerfect, bothPerfect }) => {
  const scenario = `test/reference/${file}`;
  const sides = [
    ["Red", redPerfect["edge.Red"]],
    ["Blue", bluePerfect["edge.Red"]],
  ];
  const shareWon = (edge, perfect) => (edge - asWritten["edge.Red"]) / (perfect - asWritten["edge.Red"]);

  test.each(sides)("look-ahead wins 60% of %s's exact gain, and no more than all of it", async (side, perfect) => {
    const set = { [`${side}.policy.lookAhead`]: 128 };
    const { value, sd } = (await run(scenario, { set, battles: LOOK_AHEAD_BATTLES })).metrics["edge.Red"];
    const error = sd / Math.sqrt(LOOK_AHEAD_BATTLES) / Math.abs(perfect - asWritten["edge.Red"]);
    expect(shareWon(value, perfect)).toBeGreaterThan(0.6);
    expect(shareWon(value, perfect)).toBeLessThan(1 + 3 * error);
  });

  test.each(sides)("optimize wins 85% of %s's exact gain", async (side, perfect) => {
    const { after } = await optimize(scenario, { side });
    expect(shareWon(after.metrics["edge.Red"].value, perfect)).toBeGreaterThan(0.85);
  });

  test("audit's strong edge is within 6 points of the exact one", async () => {
    const { strong } = await audit(scenario);
    expect(Math.abs(strong.metrics["edge.Red"].value - bothPerfect["edge.Red"])).toBeLessThan(0.06);
  });
});

test.each([
  ["sister-frigates", "British", 0.5],
  ["sister-sloops", "Red", 0.5],
  ["cog-mirror", "Red", 0.4],
])("optimize finds the exploit of %s for %s", async (scenario, side, least) => {
  expect((await optimize(scenario, { side })).change[`edge.${side}`].low).toBeGreaterThan(least);
});
