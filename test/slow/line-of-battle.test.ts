import { expect, test } from "vitest";
import { compare, run } from "../../dist/index.js";
import lineOfBattle from "../../src/rulesets/line-of-battle/index.ts";
import { conformanceChecks } from "../../src/testing.ts";

const side = (name, policy, shipClass, count) => ({ policy, ships: { [name]: { class: shipClass, count } } });

const RELEASED = ["balanced", "close-action", "long-bowls", "line", "runner"];

test.each([
  ["cutter", 1, 600],
  ["sloop", 1, 300],
  ["frigate", 1, 120],
  ["seventy-four", 1, 60],
  ["frigate", 3, 40],
  ["seventy-four", 6, 12],
])(
  "expert, with a %s times %i, beats every released policy and fights itself to a finish",
  async (shipClass, count, battles) => {
    const sides = { Red: side("Hawk", "expert", shipClass, count), Blue: side("Bear", "expert", shipClass, count) };
    const variants = Object.fromEntries(RELEASED.map((policy) => [policy, { "sides.Blue.policy": policy }]));
    const result = await compare(
      { ruleset: "line-of-battle", sides, variants },
      { battles, threads: 1, wasm: "never" },
    );
    expect(result.variants.map(({ name }) => name)).toEqual(RELEASED);
    for (const { name, metrics } of result.variants) {
      const { value, sd, n } = metrics["edge.Red"];
      expect(value - (2 * sd) / Math.sqrt(n), name).toBeGreaterThan(name === "balanced" ? 0.15 : -0.05);
    }
    expect(result.baseline.metrics["ending.turnLimit"].value).toBeLessThan(0.05);
  },
);

const convoy = {
  name: "A convoy, a fort and late raiders",
  ruleset: "line-of-battle",
  include: ["line-of-battle-revised"],
  maxTurns: 6,
  zones: { roads: { at: [30, 10], radius: 4 } },
  victory: { points: "count(side.ships, it.exit == E or it.in(roads))", playOn: true },
  sides: {
    Convoy: {
      ships: {
        Swan: { class: "brig", at: [40, 10], destination: "E", policy: { helm: "makeFor" } },
        Teal: { class: "brig", destination: "roads", policy: { helm: "makeFor" } },
        Hawk: { class: "frigate", policy: { helm: "keepStation", station: { lowest: "range" } } },
      },
    },
    Raiders: {
      policy: "line-ahead",
      ships: {
        Fort: { fixed: true, arcs: "allRound", at: [45, 18] },
        Bear: { class: "sloop", count: 2, arrives: "d3", at: [30, 18] },
      },
    },
  },
  houseRules: { current: { on: "turnEnd", if: "not self.fixed and d6 == 1", do: ["self.y += 1", "wind += 1"] } },
};

for (const { name, run: check } of conformanceChecks(lineOfBattle, { battles: 2, scenarios: [convoy] }))
  test(name, check);

test("every order, a fort and arrivals give the same counts in WebAssembly", async () => {
  const countsWith = async (wasm) => (await run(convoy, { battles: 300, threads: 1, wasm })).counts;
  expect(await countsWith("always")).toEqual(await countsWith("never"));
});
