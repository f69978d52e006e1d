import { expect, test } from "vitest";
import fudge from "../../src/rulesets/fudge/index.ts";
import { stageBattle } from "../../src/testing.ts";

/** What the counter `seen` holds after Red's one shot, which comes to 2 before any house rule. */
function seenAfter(parts, more = {}, ship = "Bear") {
  const scenario = {
    maxTurns: 1,
    rules: { startRange: "cannon" },
    sides: {
      Red: { policy: { action: [{ if: "self.shots == 0", do: "attack" }, "wait"] }, ships: { Hawk: {} } },
      Blue: { policy: { action: "wait" }, ships: { [ship]: { hull: 4 } } },
    },
    houseRules: { rule: { parts: parts.map((part) => ({ modify: "gunsRoll", ...part })) } },
    metrics: { kept: "seen" },
    ...more,
    counters: { seen: { per: "battle" }, ...more.counters },
  };
  return stageBattle(fudge, scenario, { dice: { gunsRoll: [2] }, unscripted: "random" }).finish().kept;
}

test("in a modify's do, value is what the part made, and before is what it was given", () => {
  expect(seenAfter([{ set: 0, do: "seen = 10 * before + value" }])).toBe(20);
  expect(seenAfter([{ add: 3 }, { add: 1, do: "seen = 10 * before + value" }])).toBe(56);
});

test("before can be read in let, if and the change too", () => {
  const part = { let: { twice: "2 * before" }, if: "before == 2", set: "before + twice", do: "seen = value" };
  expect(seenAfter([part])).toBe(6);
});

test.each([
  ["counter", { do: "seen = before" }, { counters: { before: { per: "battle", start: 7 } } }],
  ["table", { do: "seen = before[1]" }, { tables: { before: { 1: 7 } } }],
  ["let", { let: { before: 7 }, do: "seen = before" }, {}],
  ["inner let", { do: { let: { Before: 7 }, do: "seen = before" } }, {}],
  ["word", { if: "when[1] == before", do: "seen = 7" }, { tables: { when: { 1: "before", 2: "after" } } }],
  ["ship", { do: "seen = before.hull + 3" }, {}, "Before"],
])("a %s of the scenario's own that is called before keeps its meaning", (_, part, more, ship = undefined) => {
  expect(seenAfter([{ set: 0, ...part }], more, ship)).toBe(7);
});
