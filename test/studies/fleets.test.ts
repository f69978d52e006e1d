import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { fleets, report, run, validate } from "../../dist/index.js";
import { expectedEdge, fitStrengths } from "../../src/stats/strengths.ts";
import { filledUp, randomFrom, randomTastes } from "../../src/studies/fleets/dockyard.ts";
import { broadside, folderWith } from "../support/files.ts";

/** Each class beats the next, ship for ship, and a raft is of no use. Only the d12 is luck. */
const CIRCLE = {
  ruleset: "blank",
  maxTurns: 1,
  classes: Object.fromEntries(["rock", "paper", "scissors", "raft"].map((name) => [name, { cost: 10, tags: [name] }])),
  sides: { Red: { ships: { Hawk: {} } }, Blue: { ships: { Bear: { class: "rock", count: 3 } } } },
  counters: { luck: { per: "side" } },
  turn: [{ phase: "luck", each: "ships", do: "side.luck += d12" }],
  victory: {
    points: `side.luck - 4 * count(side.ships, it.has(raft)) + ${[
      ["rock", "scissors"],
      ["paper", "rock"],
      ["scissors", "paper"],
    ]
      .map(([own, other]) => `count(side.ships, it.has(${own})) * count(enemy.ships, it.has(${other}))`)
      .join(" + ")}`,
  },
};
const REQUEST = { side: "Red", classes: ["rock", "paper", "scissors", "raft"], budget: 35, battles: 1000, threads: 1 };

test("the best fleet against rock is paper, whose answer is scissors, with the figures of a plain run", async () => {
  const result = await fleets(CIRCLE, REQUEST);
  expect(result).toMatchObject({ opponent: null, inAll: ["paper"], inNone: ["rock", "scissors", "raft"] });
  expect(result.fleets[0]).toMatchObject({ ships: { paper: 3 }, cost: 30, answer: { ships: { scissors: 3 } } });
  const { metrics } = await run(CIRCLE, {
    battles: 1000,
    set: { "Red.ships": { "Red ship": { class: "paper", count: 3 } } },
  });
  expect(metrics).toMatchObject(result.fleets[0].metrics);
  expect(await report(result, { format: "csv" })).toContain('answer,"3 paper","3 scissors",edge.Blue,Blue,,0.');
});

test("against an opponent that every fleet routs, fleets are ranked against one of equal points", async () => {
  const set = { "Blue.ships": { Bear: { class: "raft" } } };
  const result = await fleets(CIRCLE, { ...REQUEST, classes: ["rock", "raft"], budget: 60, battles: 200, set });
  expect([result.opponent.cost, result.fleets[0].ships]).toEqual([60, { rock: 6 }]);
});

test.each([
  [{ budget: 5 }, /A budget of 5 buys no "rock"/],
  [{ classes: ["rokc"] }, /Did you mean "rock"/],
  [{ budget: 100_000 }, /limited to 500 ships|limited to whole numbers|count/],
])("fleets refuses %j", (change, message) =>
  expect(fleets(CIRCLE, { ...REQUEST, ...change })).rejects.toThrow(message),
);

test("a random fleet is within its budget, and can afford no more", () => {
  const holds = (costs, budget, seed) => {
    const random = randomFrom(seed);
    const fleet = filledUp(
      costs.map(() => 0),
      costs,
      budget,
      randomTastes(costs.length, random),
      random,
    );
    const left = fleet.reduce((rest, count, i) => rest - count * costs[i], budget);
    return left >= 0 && left < Math.min(...costs);
  };
  fc.assert(fc.property(fc.array(fc.integer({ min: 1, max: 90 }), { minLength: 1 }), fc.nat(400), fc.nat(), holds), {
    seed: 1,
  });
});

test("strengths are found again from the edges that they give", () => {
  const holds = (strengths, seed) => {
    const random = randomFrom(seed);
    const fleet = () => strengths.map(() => 1 + Math.floor(3 * random()));
    const bouts = Array.from({ length: 40 }, () => [fleet(), fleet()] as const).map((pair) => ({
      fleets: pair,
      edge: expectedEdge(pair, strengths),
    }));
    const found = fitStrengths(
      bouts,
      strengths.map(() => 4),
    );
    return found.every((strength, i) => Math.abs(strength / strengths[i] - 1) < 0.02);
  };
  fc.assert(fc.property(fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 2, maxLength: 5 }), fc.nat(), holds), {
    seed: 1,
    numRuns: 30,
  });
});

test("--save changes the costs of built-in classes and of the scenario's own, and nothing else", async () => {
  const file = folderWith({
    "s.yaml": "include: [frigate-duel]\nclasses: { bargain: { class: frigate, cost: 30 } }\n",
  });
  const words = [
    "--classes",
    "frigate,bargain",
    "--budget",
    "150",
    "--battles",
    "100",
    "--threads",
    "1",
    "--format",
    "json",
  ];
  const { classes, suggestion } = JSON.parse(
    (await broadside("tournament", file("s.yaml"), ...words, "--save", file("c.yaml"))).stdout,
  );
  expect([suggestion.isSuggested, readFileSync(file("c.yaml"), "utf8")]).toEqual([
    true,
    expect.stringMatching(/^# Costs for/),
  ]);
  const set = { "Hawk.class": "frigate", "Bear.class": "bargain" };
  const shipsOf = async (...include) => (await validate({ include }, { set })).sides.map(({ ships }) => ships[0]);
  const before = await shipsOf(file("s.yaml"));
  expect(await shipsOf(file("s.yaml"), file("c.yaml"))).toEqual(
    before.map((ship, i) => ({ ...ship, cost: classes[i].suggestedCost })),
  );
  expect(classes[1].suggestedCost / classes[0].suggestedCost).toBeCloseTo(1, 0.5);
});
