import { expect, test } from "vitest";
import risk from "../../examples/risk.js";
import { stage } from "../support/stage.ts";
import { expectRefusal, play, valuesOf, warningsOf } from "./game.ts";

const late = (arrives, rest = "") => `
maxTurns: 5
counters: { goes: {}, came: {} }
sides: { Red: { ships: { Hawk: {} } }, Blue: { ships: { Bear: { arrives: ${arrives} } } } }
turn: [{ phase: p, each: ships, do: [self.goes += 1, target.hull -= 1] }]
houseRules: { hail: { on: arrived, do: self.came = turn }, ${rest} }
metrics: { came: Bear.came, hawk: Hawk.goes, bear: Bear.goes }`;

test.each([
  ["3", {}, 3],
  ["1", {}, 1],
  ["d6 + 1", { arrives: [1] }, 2],
  ["Hawk.goes >= 3", {}, 4],
  ["d6 == 6", { arrives: [1, 2, 6] }, 3],
])("a ship with arrives: %s enters at the start of its turn", (arrives, dice, turn) => {
  expect(valuesOf(late(arrives), dice)).toMatchObject({
    came: turn,
    hawk: 5,
    "damageTaken.Bear": 6 - turn,
    "damageDealt.Bear": turn === 1 ? 4 : 6 - turn,
  });
});

test("a ship that never comes keeps its side in the battle, and isn't lost", () => {
  const { values, events } = play(late("no"));
  expect(values).toMatchObject({
    draw: 1,
    "ending.turnLimit": 1,
    "fate.Bear.waiting": 1,
    "shipsLost.Blue": 0,
    bear: 0,
  });
  expect(events[0].changes).toContainEqual([1, "fate", "waiting"]);
});

test("a house rule can lose a ship on its way", () => {
  const values = valuesOf(late("4", "storm: { on: roundEnd, if: turn == 2, do: Bear.fate = sunk }"));
  expect(values).toMatchObject({ "win.Red": 1, turns: 2, "fate.Bear.sunk": 1, came: 0 });
});

test("no house rule can make a ship wait", () => {
  expect(() => play(late("1", "back: { on: roundEnd, do: Bear.fate = waiting }"))).toThrow(/only "arrives"/);
});

test("an arrival after the last turn gets a warning", () => {
  expect(warningsOf(late("6"))).toEqual([expect.stringMatching(/"Bear" never arrives/)]);
});

test("arrives is no word", () =>
  expectRefusal(
    "sides:\n  Red: { ships: { Hawk: {} } }\n  Blue: { ships: { Bear: { arrives: Red } } } # here",
    /a turn, dice or a condition/,
  ));

test("a plug-in that knows nothing of arrivals is never asked to fight with no enemy", () => {
  const staged = stage(
    risk,
    {
      sides: {
        Red: { ships: { Attack: { armies: 1 } } },
        Blue: { ships: { First: { armies: 1 }, Relief: { armies: 1, arrives: 4 } } },
      },
    },
    { dice: { armyRoll: [6, 1, 1, 6] } },
  );
  expect(staged.finish()).toMatchObject({ "win.Blue": 1, turns: 4, "fate.First.captured": 1 });
});
