import fc from "fast-check";
import { expect, test } from "vitest";
import { Edge } from "../../../src/ruleset.ts";
import { planMove } from "../../../src/rulesets/helm/helmsman.ts";
import { freeRun, lookOut, openRun, runOf } from "../../../src/rulesets/helm/lookout.ts";
import { FULL_SAIL } from "../../../src/rulesets/helm/seamanship.ts";
import { afterTurns, inches } from "../line-of-battle/duel.ts";
import { waters } from "./waters.ts";

const crowd = fc.array(fc.tuple(fc.integer({ min: 11, max: 19 }), fc.integer({ min: 11, max: 19 })), { minLength: 8 });

function crowded(hexes, places, course) {
  const { game, add } = waters({ hexes });
  const ship = add([15, 15], course, "engage");
  return { game, ship, others: places.map((at) => add(at, 0, "anchor")) };
}

test("a short run is stopped by just what stops a long one", () => {
  const agrees = (hexes, places, heading, length) => {
    const { game, ship, others } = crowded(hexes, places, 0);
    const clear = ({ x, y }) => game.lattice.clearRun(heading, 100 * length, x - ship.x, y - ship.y, 100);
    lookOut(game, ship, 500);
    expect(freeRun(game, heading, 100 * length)).toBe(Math.min(...others.map(clear)));
  };
  fc.assert(fc.property(fc.boolean(), crowd, fc.nat(5), fc.nat(5), agrees), { seed: 1 });
});

test("the look that planned a move gives the run that a fresh look would", () => {
  const agrees = (hexes, places, course, most) => {
    const { game, ship, others } = crowded(hexes, places, course);
    const plan = { ...planMove(game, ship, others[0]), run: FULL_SAIL };
    const run = runOf(game, ship, plan, course, 100 * most);
    expect(run).toBe(openRun(game, ship, course, 100 * most, Edge.none));
  };
  fc.assert(fc.property(fc.boolean(), crowd, fc.nat(5), fc.nat(6), agrees), { seed: 1 });
});

test("a ship stops at one that a house rule puts in its way after it has planned", () => {
  const jump = { modify: "moveDistance", if: "self == Hawk", do: ["Bear.x = 23", "Bear.y = 20"] };
  const { hawk } = afterTurns(1, { bear: { at: [50, 20] }, does: { helm: "close" }, houseRules: { jump } });
  expect(inches(hawk)).toEqual([22, 20]);
});
