import { describe, expect, test } from "vitest";
import { run } from "../../dist/index.js";
import { odds } from "../support/odds.ts";

const RELEASED = ["gunner", "rammer", "torpedo", "boarder", "runner"];

function mirror(ship, red, blue, battles) {
  const sides = { Red: { policy: red, ships: { Hawk: ship } }, Blue: { policy: blue, ships: { Bear: ship } } };
  return odds({ ruleset: "ironclads", sides }, { battles });
}

describe.each([
  { class: "screw-sloop", count: 1, battles: 150 },
  { class: "side-wheeler", count: 3, battles: 100 },
  { class: "torpedo-launch", count: 1, battles: 600 },
])("$count $class a side", ({ battles, ...ship }) => {
  test("expert has an edge of 15 points over balanced", async () => {
    expect((await mirror(ship, "expert", "balanced", battles))["edge.Red"].mean).toBeGreaterThan(0.15);
  });

  test.each(RELEASED)("%s has no edge of 5 points over expert", async (policy) => {
    expect((await mirror(ship, policy, "expert", 50))["edge.Red"].mean).toBeLessThan(0.05);
  });

  test("two experts reach the turn limit in under 5% of battles", async () => {
    expect((await mirror(ship, "expert", "expert", 100))["ending.turnLimit"].mean).toBeLessThan(0.05);
  });
});

test.each(["ahead", "port", "stop", "open"])("a sloop gains nothing on expert by always ordering %s", async (order) => {
  const metrics = await mirror({ class: "screw-sloop" }, { extends: "expert", order }, "expert", 60);
  expect(metrics["edge.Red"].mean).toBeLessThan(0.05);
});

test("an expert monitor has an edge of 15 points over a balanced one", async () => {
  expect((await mirror({ class: "monitor" }, "expert", "balanced", 400))["edge.Red"].mean).toBeGreaterThan(0.15);
});

test("WebAssembly fights the same battles with a fort, an arrival, destinations and experts", async () => {
  const metrics = async (wasm) => (await run("running-the-forts", { battles: 30, threads: 1, wasm })).metrics;
  expect(await metrics("always")).toEqual(await metrics("never"));
});
