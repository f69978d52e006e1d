import { expect, test } from "vitest";
import { Fate } from "../../../src/ruleset.ts";
import { Relation } from "../../../src/rulesets/ship-turn/words.ts";
import { afterTurn } from "./duel.ts";

const flight = { rules: { startRelation: "apart" }, bearDoes: { manoeuvre: "flee" } };

test.each([
  [1, "escaped"],
  [0, "fighting"],
])("S8: a ship with a speed of %i that tries to flee is left %s", (speed, fate) => {
  expect(afterTurn({ ...flight, bear: { speed } }).bear.fate).toBe(Fate[fate]);
});

test("S8: a ship with no speed can't pull alongside", () => {
  expect(afterTurn({ hawk: { speed: 0 }, does: { manoeuvre: "alongside" } }).pair.relation).toBe(Relation.engaged);
});
