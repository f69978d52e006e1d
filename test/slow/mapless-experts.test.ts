// Mirror matches between `expert` and each released policy, in the two games that have no map.
import { describe, expect, test } from "vitest";
import { odds } from "../support/odds.ts";

const GAMES = [
  {
    ruleset: "fudge",
    battles: 1500,
    rivals: ["gunner", "boarder", "pirate", "runner"],
    fleets: [["sloop"], ["brig"], ["frigate"], ["galleon"], ["merchantman"], ["sloop", "brig", "galleon"]],
  },
  {
    ruleset: "ship-turn",
    battles: 300,
    rivals: ["gunner", "boarder", "runner"],
    fleets: [["skiff"], ["cutter"], ["sloop"], ["caravel"], ["merchantman"], ["cutter", "skiff", "skiff"]],
  },
];

describe.each(GAMES)("$ruleset", ({ ruleset, battles, rivals, fleets }) => {
  describe.each(fleets.map((fleet) => [fleet]))("%j", (fleet) => {
    const side = (name, policy) => ({
      policy,
      ships: Object.fromEntries(fleet.map((kind, i) => [`${name}${i}`, { class: kind }])),
    });
    const against = (policy) =>
      odds({ ruleset, sides: { Red: side("Hawk", "expert"), Blue: side("Bear", policy) } }, { battles });

    test("expert has an edge of 15 points over balanced", async () => {
      expect((await against("balanced"))["edge.Red"].mean).toBeGreaterThan(0.15);
    });

    test.each(rivals)("%s has no edge of 5 points over expert", async (policy) => {
      expect((await against(policy))["edge.Red"].mean).toBeGreaterThan(-0.05);
    });

    test("two experts seldom reach the turn limit", async () => {
      expect((await against("expert"))["ending.turnLimit"].mean).toBeLessThan(0.05);
    });
  });
});
