import { expect, test } from "vitest";
import { duel } from "./duel.ts";

const flight = { bearDoes: { flee: true }, rules: { startRange: "out" }, maxTurns: 5 };

test.each([
  [-3, 1],
  [-4, 0],
])("F15: a fleeing ship with a Speed of %i gives escaped %i", (speed, escaped) => {
  expect(duel({ ...flight, bear: { speed } }).finish()["fate.Bear.escaped"]).toBe(escaped);
});

test("F15: a ship whose Speed is shot away gains no lead when its enemy draws off", () => {
  const { bear, finish } = duel({
    does: { aim: "speed", action: [{ if: "turn == 1", do: "attack" }, "open"] },
    bearDoes: { flee: true },
    dice: { gunsRoll: [3] },
    maxTurns: 8,
  });
  expect(finish()).toMatchObject({ "damageTaken.Bear.speed": 4, "ending.turnLimit": 1 });
  expect(bear.lead).toBe(0);
});

test("F15: it gains a lead again once its Speed is mended", () => {
  const metrics = duel({
    ...flight,
    bearDoes: { flee: true, action: "repair" },
    houseRules: { dismasted: { on: "battleStart", do: "Bear.speed = -4" } },
    dice: { repairRoll: [0, 0, 2, 0, 0] },
  }).finish();
  expect(metrics).toMatchObject({ turns: 5, "fate.Bear.escaped": 1 });
});
