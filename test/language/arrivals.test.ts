import { expect, test } from "vitest";
import { run } from "../../dist/index.js";
import risk from "../../examples/risk.js";
import { stage } from "../support/stage.ts";
import { expectRefusal, play, scenarioOf, valuesOf, warningsOf } from "./game.ts";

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

test("a waiting ship is no one's target", () => {
  const rules =
    "sniper: { on: turnStart, do: target.hull -= 1 }, named: { on: roundEnd, do: { target: Bear, do: target.hull -= 1 } }";
  expect(valuesOf(late("no", rules))["damageTaken.Bear"]).toBe(0);
});

test("a waiting ship that loses its last hull is sunk, and doesn't arrive", () => {
  expect(valuesOf(late("4", "storm: { on: roundEnd, do: Bear.hull -= 3 }"))).toMatchObject({
    turns: 2,
    "fate.Bear.sunk": 1,
  });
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

test("look-ahead can't know the turn that the dice gave a ship", async () => {
  const scenario = scenarioOf(`
maxTurns: 4
counters: { came: {}, guess: { per: battle } }
decisions: { when: { kind: amount, min: 1, max: 4 } }
sides:
  Red: { ships: { Hawk: { arrives: d4 } } }
  Blue: { policy: { lookAhead: 16 }, ships: { Bear: {} } }
turn: [{ phase: p, each: ships, if: self == Bear and turn == 2, do: guess = ask(when) }]
houseRules:
  hail: { on: arrived, do: self.came = turn }
  judge: { on: battleEnd, do: winner = if guess == Hawk.came then Blue else Red }`);
  // It has seen a ship that came by turn 2. Otherwise it knows only that the turn is 3 or 4.
  const { value } = (await run(scenario, { battles: 1000, threads: 1 })).metrics["win.Blue"];
  expect(Math.abs(value - 0.75)).toBeLessThan(4 * Math.sqrt((0.75 * 0.25) / 1000));
});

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
