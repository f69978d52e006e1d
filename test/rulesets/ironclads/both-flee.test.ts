import { expect, test } from "vitest";
import { duel } from "./duel.ts";

test.each([
  ["withdraw", "draw"],
  ["stop", "win.Red"],
])("I2: when the last enemy escapes from a ship whose order is %s, the result is %s", (order, result) => {
  const setup = { does: { order }, bear: { at: [47, 10], heading: "E" }, bearDoes: { order: "withdraw" } };
  expect(duel(setup).finish()).toMatchObject({ [result]: 1, turns: 1, "fate.Hawk.fighting": 1 });
});
