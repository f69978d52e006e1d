// The figures of docs/games/carracks.md, on fewer battles.
import { describe, expect, test } from "vitest";
import { run } from "../../dist/index.js";
import carracks from "../../src/rulesets/carracks/index.ts";
import { conformanceChecks } from "../../src/testing.ts";

const EVERY_ORDER = "test/rulesets/carracks/every-order.yaml";

async function mirror(shipClass, count, against, battles, include = []) {
  const side = (name, policy) => ({ policy, ships: { [name]: { class: shipClass, count } } });
  const sides = { Red: side("Hawk", "expert"), Blue: side("Bear", against) };
  return (await run({ ruleset: "carracks", include, sides }, { battles, threads: 1 })).metrics;
}

describe.each([
  ["nef", 3],
  ["cog", 2],
  ["carrack", 3],
])("with %s × %i a side", (shipClass, count) => {
  test("expert has an edge of 15 points over balanced", async () => {
    expect((await mirror(shipClass, count, "balanced", 500))["edge.Red"].value).toBeGreaterThan(0.15);
  });

  test.each(["boarder", "archer", "cautious", "runner", { move: "hold" }])("%j gains under 5", async (policy) => {
    expect((await mirror(shipClass, count, policy, 150))["edge.Red"].value).toBeGreaterThan(-0.05);
  });

  test("two experts fight", async () => {
    expect((await mirror(shipClass, count, "expert", 200))["ending.turnLimit"].value).toBeLessThan(0.05);
  });
});

test.each(["nef", "cog", "carrack"])(
  "a lone %s gains some edge, and 15 points under the revised rules",
  async (shipClass) => {
    expect((await mirror(shipClass, 1, "balanced", 3000))["edge.Red"].value).toBeGreaterThan(0.02);
    const revised = await mirror(shipClass, 1, "balanced", 800, ["carracks-revised"]);
    expect(revised["edge.Red"].value).toBeGreaterThan(0.15);
  },
);

for (const check of conformanceChecks(carracks, { battles: 2, scenarios: [EVERY_ORDER] })) test(check.name, check.run);

test("every order gives the same battles in WebAssembly", async () => {
  const countsWith = async (wasm) => (await run(EVERY_ORDER, { battles: 100, threads: 1, wasm })).counts;
  expect(await countsWith("always")).toEqual(await countsWith("never"));
});
