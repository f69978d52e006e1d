import { expect, test } from "vitest";
import { duel } from "./duel.ts";

// Bear flees from the first round, and is away at the end of the third.
const flight = { bearDoes: { flee: true }, rules: { startRange: "out" } };

test.each([
  ["loss", "turn > 1", "draw"],
  ["loss", false, "win.Red"],
  ["win", "turn > 1", "win.Blue"],
])("F15: an escape that is a %s, from an enemy whose flee is %s, gives %s", (onEscape, flee, outcome) => {
  const metrics = duel({ ...flight, does: { flee }, blue: { onEscape } }).finish();
  expect(metrics).toMatchObject({ turns: 3, [outcome]: 1, "fate.Hawk.fighting": 1 });
});

test("F15: a side that has lost a ship draws too, if the enemy's last is fleeing", () => {
  const metrics = duel({
    ...flight,
    does: { flee: "turn > 1" },
    blue: { ships: { Bear: {}, Cub: { tactics: -1 } } },
    houseRules: { reef: { on: "battleStart", do: "Cub.fate = sunk" } },
  }).finish();
  expect(metrics).toMatchObject({ draw: 1, "ending.escaped": 1 });
});

test("F15: a fleeing ship still wins if its enemy strikes", () => {
  expect(duel({ does: { flee: true }, bearDoes: { action: "strike" } }).finish()["win.Red"]).toBe(1);
});
