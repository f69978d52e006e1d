import { expect, test } from "vitest";
import { duel } from "./duel.ts";

test.each([
  ["withdraw", "draw"],
  ["anchor", "win.Red"],
])("L2: when the last enemy escapes from a ship whose helm is %s, the result is %s", (helm, result) => {
  const setup = { does: { helm }, bear: { at: [59, 24] }, bearDoes: { helm: "withdraw" } };
  expect(duel(setup).finish()).toMatchObject({ [result]: 1, turns: 1, "fate.Hawk.fighting": 1 });
});
