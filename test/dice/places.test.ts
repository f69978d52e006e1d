import { expect, test } from "vitest";
import { run } from "../../dist/index.js";

const outcomes = async (scenario, set) =>
  (await run(scenario, { set, battles: 200, seed: 1, threads: 1 })).counts[0].arms[0].kinds;

test("a roll's dice may be a pool", async () => {
  const rolling = (dice) => outcomes("frigate-duel", { "rules.dice.gunsRoll": dice });
  const kept = await rolling("best(3d3, 1) - 2");
  expect(await rolling("nth((self.guns - self.guns + 3)d{-1,0,1}, 1)")).toEqual(kept);
  expect(await rolling("nth(3d{-1,0,1}, 2)")).not.toEqual(kept);
});

test("so may a field's", async () => {
  const rolling = (dice) => outcomes("cog-mirror", { "rules.terrain": dice });
  const kept = await rolling("best(3d3, 2)");
  expect(await rolling("(1 + 2)d{1,2,3}kh2")).toEqual(kept);
  expect(await rolling("hits(3d3, 2)")).not.toEqual(kept);
});
