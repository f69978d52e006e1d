import { expect, test } from "vitest";
import { balance, check, compare, replay, run, sweep, tournament, weights } from "../../dist/index.js";

const SCENARIO = {
  include: ["first-broadside"],
  params: { unread: 1 },
  checks: [{ metric: "turns", atLeast: 0 }],
};
const few = { battles: 10 };

test.each(
  Object.entries({
    run: () => run(SCENARIO, few),
    replay: () => replay(SCENARIO),
    compare: () => compare(SCENARIO, few),
    weights: () => weights(SCENARIO, { ...few, side: "Red" }),
    sweep: () => sweep(SCENARIO, { ...few, vary: ["Hawk.guns=0,1"] }),
    balance: () => balance(SCENARIO, { ...few, vary: "Hawk.guns=0..1" }),
    tournament: () => tournament(SCENARIO, { ...few, policies: ["gunner", "random"] }),
    check: () => check([SCENARIO], few),
  }),
)("%s gives the scenario's warnings first, and once", async (_, study) => {
  const { warnings } = await study();
  expect(warnings.findLastIndex((warning) => warning.includes('Nothing reads the param "unread"'))).toBe(0);
});

test("a sweep warns once of steps that are off their scale", async () => {
  const { warnings } = await sweep("cookbook-duel", { ...few, vary: ["Hawk.guns=32,74"] });
  expect(warnings).toEqual([expect.stringMatching(/^--vary Hawk.guns=32,74: For guns, 32 is far off/)]);
});
