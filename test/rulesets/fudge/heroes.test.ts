import { expect, test } from "vitest";
import { duel } from "./duel.ts";

/** Hawk lands on Bear, and one exchange is fought. Ann makes each of Hawk's rolls again if she is with its crew. */
function exchange(assist, dice) {
  const { hawk, bear, playTurn } = duel({
    hawk: { heroes: [{ name: "Ann" }] },
    does: { assist, action: "board" },
    rules: { startRange: "boarding", meleeRounds: 1, landingBonus: 0 },
    dice,
  });
  playTurn();
  return { out: hawk.heroes[0].out, crews: [hawk.crew, bear.crew] };
}

test.each([
  ["won", 1, [0, -1]],
  ["tied", 0, [0, 0]],
  ["lost", -1, [-1, 0]],
])("F16: a hero with the crew rolls to survive an exchange that is %s", (_, roll, crews) => {
  const dice = { boardRoll: [1, 0, 0], meleeRoll: [-4, roll, 0] };
  expect(exchange("crew", { ...dice, survivalRoll: [0] })).toEqual({ out: true, crews });
  expect(exchange("crew", { ...dice, survivalRoll: [1] })).toEqual({ out: false, crews });
});

test("F16: a hero at the guns is safe from a deck fight", () => {
  expect(exchange("guns", { boardRoll: [1, 0], meleeRoll: [0, 1], survivalRoll: [] }).out).toBe(false);
});

test("F16: a defending hero rolls in each exchange, and helps no more once out", () => {
  const metrics = duel({
    hawk: { crew: -3, heroes: [{ name: "Ann" }] },
    does: { assist: "crew" },
    bearDoes: { action: "board" },
    rules: { startRange: "boarding", landingBonus: 0 },
    dice: { boardRoll: [0, 0, 0], meleeRoll: [0, 0, 3, 0, 0, 3, 0, 0], survivalRoll: [1, 0] },
  }).finish();
  expect(metrics).toMatchObject({ "heroOut.Ann": 1, "fate.Hawk.captured": 1 });
});
