import { expect, test } from "vitest";
import fudge from "../../src/rulesets/fudge/index.ts";
import lineOfBattle from "../../src/rulesets/line-of-battle/index.ts";
import { stage } from "../support/stage.ts";
import { expectRefusal, play, valuesOf } from "./game.ts";

const scored = (victory, effects, rest = "") => `
maxTurns: 5
counters: { score: { per: side } }
victory: { points: side.score, ${victory} }
turn: [{ phase: p, do: ${effects} }]
${rest}`;

test.each([
  [
    "the turn limit",
    "",
    "Blue.score += 1",
    { "win.Blue": 1, "ending.turnLimit": 1, "points.Blue": 5, "points.Red": 0 },
  ],
  ["a lead under winBy", "winBy: 6", "Blue.score += 1", { draw: 1 }],
  ["a lead of just winBy", "winBy: 5", "Blue.score += 1", { "win.Blue": 1 }],
  [
    "the loss of the leader's last ship",
    "",
    "[Red.score += 1, Hawk.hull = 0]",
    { "win.Red": 1, "ending.sunk": 1, turns: 1 },
  ],
  ["an escape", "", "[Red.score += 1, Hawk.fate = escaped]", { "win.Red": 1, "ending.escaped": 1 }],
  ["the loss of both sides", "", "[Blue.score += 1, Hawk.hull = 0, Bear.hull = 0]", { "win.Blue": 1 }],
  ["endsAt", "endsAt: 4", "[Red.score += 2, Blue.score += 3]", { "win.Blue": 1, "ending.points": 1, turns: 2 }],
  ["endsAt, in the last turn", "endsAt: 5", "Red.score += 1", { "ending.points": 1, turns: 5 }],
  [
    "playOn",
    "playOn: yes",
    "[Bear.hull = 0, Red.score += 1, { if: turn == 3, do: Hawk.fate = escaped }]",
    { "points.Red": 3, "ending.escaped": 1 },
  ],
  ["a named winner", "", "[Red.score += 9, winner = Blue]", { "win.Blue": 1, "ending.declared": 1, "points.Red": 9 }],
])("points and %s", (_, victory, effects, expected) => {
  expect(valuesOf(scored(victory, effects))).toMatchObject(expected);
});

test("points are not counted until battleEnd has fired", () => {
  const yaml =
    "counters: { n: {per: battle} }\nvictory: { points: 6 / n }\nhouseRules: { r: { on: battleEnd, do: n = 2 } }";
  expect(valuesOf(yaml)["points.Red"]).toBe(3);
});

test("a rule and a replay can read the points", () => {
  const { values, told } = play(
    scored("", "[Red.score += 2, { if: Red.points >= Blue.points + 4, do: Bear.fate = struck }]"),
  );
  expect([values.turns, told.at(-1)]).toEqual([
    2,
    "Victory for Red on points: Red 4 and Blue 0. The battle ended in turn 2, when Bear (Blue) struck its colours.",
  ]);
});

test.each([
  ["Red.score += 0", "turnLimit"],
  ["Bear.hull = 0", "sunk"],
  ["winner = draw", "declared"],
  ["Red.score = -1; Blue.score = 9", "points"],
])("battleEnd fires once after %s, before points are counted, and sets nothing else off", (effects, ending) => {
  const rules = `houseRules:
  last: { on: battleEnd, if: ending == ${ending}, do: [Red.score += 20, Hawk.hull -= 1] }
  later: { on: damaged, if: self == Hawk, do: Red.score = 0 }`;
  const values = valuesOf(scored("endsAt: 9", `[${effects.replace(";", ",")}]`, rules));
  expect(values).toMatchObject({ "fired.last": 1, "fired.later": 0, [ending === "declared" ? "draw" : "win.Red"]: 1 });
});

test.each([
  ["names the winner", "Bear.hull = 0", "winner = Blue", { "win.Blue": 1, "ending.sunk": 1 }],
  ["sinks the victor", "Bear.hull = 0", "Hawk.fate = sunk", { draw: 1 }],
  ["sinks a ship at the turn limit", "Bear.hull -= 1", "Bear.fate = sunk", { "win.Red": 1, "ending.turnLimit": 1 }],
])("with no victory, a rule on battleEnd that %s counts", (_, effect, last, expected) => {
  const yaml = `turn: [{ phase: p, do: ${effect} }]\nhouseRules: { last: { on: battleEnd, do: ${last} } }`;
  expect(valuesOf(yaml)).toMatchObject(expected);
});

test("costLost adds up the ships that are lost, and not those that escape or never come", () => {
  const values = valuesOf(`
sides:
  Red: { ships: { Hawk: { cost: 7 } } }
  Blue: { ships: { A: { cost: 1 }, B: { cost: 10 }, C: { cost: 100 }, D: { cost: 1000, arrives: no }, E: {} } }
turn: [{ phase: p, do: [A.fate = sunk, B.fate = struck, C.fate = escaped, E.fate = sunk, Hawk.fate = captured] }]`);
  expect(values).toMatchObject({ "costLost.Blue": 11, "shipsLost.Blue": 3, "costLost.Red": 7, "fate.D.waiting": 1 });
});

test("a ship is in a zone if it is inside or on its edge", () => {
  const staged = stage(
    lineOfBattle,
    {
      zones: { box: { from: [10, 20], to: [4, 4] }, ring: { at: [20, 20], radius: 5 } },
      policies: { still: { helm: "anchor", fire: false } },
      maxTurns: 1,
      sides: {
        Red: { policy: "still", ships: { A: { at: [4, 20] }, B: { at: [3, 10] } } },
        Blue: {
          policy: "still",
          ships: { C: { at: [23, 24] }, D: { at: [16, 16] }, E: { at: [20, 20], arrives: "no" } },
        },
      },
      victory: { points: "count(side.ships, it.in(box)) + 10 * count(side.ships, it.in(ring))" },
    },
    { unscripted: "random" },
  );
  expect(staged.finish()).toMatchObject({ "points.Red": 1, "points.Blue": 10 });
});

const SIDES = (key) => `sides:\n  Red: { ships: { Hawk: {} } }\n  Blue:\n    ${key} # here\n    ships: { Bear: {} }`;

test.each([
  ["zones: { home: { at: [1, 1], radius: 2 } } # here", /needs a map/],
  ["metrics:\n  m: Hawk.in(home) # here", /no map/],
  [`victory: { points: 1 }\n${SIDES("onEscape: win")}`, /points decide every ending/],
  [`victory: { points: 1 }\n${SIDES("onTurnLimit: win")}`, /points decide every ending/],
  ["victory: { winBy: 2 } # here", /needs "points"/],
  ["victory: { points: d6 } # here", /can't roll dice/],
  ["victory: { points: enemy.points } # here", /can't depend on points/],
  ["victory: { points: 1, winBy: 0 } # here", /at least 1/],
])("%s is refused", (yaml, cause) => expectRefusal(yaml, cause, fudge));

test("a zone needs a shape", () =>
  expectRefusal("zones:\n  home: { at: [1, 1] } # here", /"at" and "radius"/, lineOfBattle));
