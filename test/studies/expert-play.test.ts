import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { audit, compare, replay, report, run, tournament } from "../../dist/index.js";
import { folderWith } from "../support/files.ts";

const ships = (name) => ({ [name]: { class: "frigate" } });
const DUEL = {
  ruleset: "fudge",
  policies: { expert: { extends: "boarder" } },
  sides: { Red: { ships: ships("Hawk") }, Blue: { policy: "gunner", ships: ships("Bear") } },
};
const FEW = { battles: 200, threads: 1 };
const EXPERT = { ...FEW, play: "expert" };

test("expert is seated only where no policy is named", async () => {
  const [seated, named] = [await run(DUEL, EXPERT), await run(DUEL, { ...FEW, set: { "Red.policy": "expert" } })];
  expect(seated.scenario.sides.map(({ policy }) => policy)).toEqual(["expert", "gunner"]);
  expect([seated.counts, seated.flags, seated.warnings]).toEqual([named.counts, ["--play", "expert"], named.warnings]);
  expect((await replay(DUEL, { play: "expert" })).scenario).toEqual(named.scenario);
  const { cells } = await tournament(DUEL, { ...EXPERT, classes: ["frigate"], budget: 100 });
  expect(cells[0][0]["win.Red"].n).toBe(200);
});

test("a variant builds on the expert, names another policy, or replaces the side", async () => {
  const variants = {
    built: { "Red.policy.risk": "no" },
    named: { "Red.policy": "pirate" },
    replaced: { "sides.Red": { ships: ships("Hawk") } },
  };
  const seated = await compare({ ...DUEL, variants }, EXPERT);
  const named = await compare(
    { ...DUEL, variants },
    { ...FEW, variants: ["replaced"], set: { "Red.policy": "expert" } },
  );
  const asWritten = (policy) => run(DUEL, { ...FEW, set: { "Red.policy": policy } });
  expect(seated.variants.map(({ metrics }) => metrics.turns)).toEqual([
    (await asWritten({ extends: "expert", risk: "no" })).metrics.turns,
    (await asWritten("pirate")).metrics.turns,
    named.baseline.metrics.turns,
  ]);
});

test("it says when it seats nobody, and audit takes no other play", async () => {
  const { warnings } = await run(DUEL, { ...EXPERT, set: { "Red.policy": "pirate" } });
  expect(warnings).toContainEqual(expect.stringContaining("every side names its own policy"));
  const audited = await audit(DUEL, { ...FEW, budget: 1000, play: "strong" });
  expect(audited.warnings).toContainEqual(expect.stringContaining('ignored "strong"'));
});

test("a game with no expert is an error, and one with an expert says so when the default plays", async () => {
  const plain = readFileSync("examples/risk.js", "utf8");
  const builtIns = 'builtIns: "policies: { balanced: { dice: 1 }, expert: { dice: 3 } }", playTurn, setters';
  const file = folderWith({ "plain.js": plain, "taught.js": plain.replace("playTurn, setters", builtIns) });
  const sides = { Attack: { ships: { A: {} } }, Defence: { policy: "random", ships: { D: {} } } };
  const [untaught, taught] = ["plain.js", "taught.js"].map((name) => ({ ruleset: file(name), sides }));
  await expect(run(untaught, EXPERT)).rejects.toThrow(/neither the scenario nor the game "risk" has one/);
  const result = await run(taught, FEW);
  expect([result.hint, result.warnings]).toEqual([expect.stringMatching(/^Attack played the default/), []]);
  expect(await report(result)).toContain("A stronger one exists: add --play expert.");
  expect((await run(taught, { ...FEW, set: { "Attack.policy": "balanced" } })).hint).toBeUndefined();
});
