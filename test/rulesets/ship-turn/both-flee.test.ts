import { expect, test } from "vitest";
import { afterTurn } from "./duel.ts";

test.each([
  ["flee", undefined],
  ["hold", "Red"],
])("S8: if the last enemy escapes while a boarded ship tries to %s, the winner is %s", (manoeuvre, name) => {
  const setup = { rules: { startRelation: "apart", rounds: 0 }, does: { manoeuvre }, bearDoes: { manoeuvre: "flee" } };
  const { battle } = afterTurn(
    { ...setup, blue: { Cub: {} }, houseRules: { reef: { on: "battleStart", do: "Cub.fate = sunk" } } },
    ({ hawk, bear }) => {
      bear.crew[5].deck = hawk;
    },
  );
  expect([battle.over, battle.winner?.name]).toEqual([true, name]);
});
