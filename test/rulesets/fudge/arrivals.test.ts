import { expect, test } from "vitest";
import { Fate } from "../../../src/ruleset.ts";
import { Range } from "../../../src/rulesets/fudge/words.ts";
import { duel } from "./duel.ts";

const PLAYS_ON = { points: "count(side.ships, it.fate == escaped)", playOn: true };
const AT_THE_ENEMY = ["attack", "board", "close", "open", "maneuver", "strike"];

test.each(["cannon", "boarding"])("a ship is out of range until it arrives, and is then at %s range", (startRange) => {
  const { hawk, bear, playTurn } = duel({ bear: { arrives: 2 }, rules: { startRange } });
  const { [bear.index]: pair } = hawk.pairs;
  playTurn();
  expect([bear.fate, pair.range]).toEqual([Fate.waiting, Range.out]);
  playTurn();
  expect([bear.fate, pair.range]).toEqual([Fate.fighting, Range[startRange]]);
});

test("nothing can be done to an enemy that has not arrived, and nobody strikes to it", () => {
  const metrics = duel({ bear: { arrives: 9 }, does: { action: AT_THE_ENEMY }, maxTurns: 3 }).finish();
  expect(metrics).toMatchObject({ "chosen.Red.action.wait": 3, "ending.turnLimit": 1, "shipsLost.Blue": 0 });
});

test("a ship with no enemy in sight repairs", () => {
  const { hawk, playTurn } = duel({
    bear: { arrives: 9 },
    does: { action: "repair" },
    houseRules: { storm: { on: "battleStart", do: "Hawk.speed -= 3" } },
    dice: { repairRoll: [2] },
  });
  playTurn();
  expect(hawk.speed).toBe(-2);
});

test.each([
  [3, 0],
  [4, 1],
])("a pursuer that arrives within range in turn %i gives escaped %i", (arrives, escaped) => {
  const metrics = duel({ hawk: { arrives }, bearDoes: { flee: true }, maxTurns: 5 }).finish();
  expect(metrics["fate.Bear.escaped"]).toBe(escaped);
});

test("with playOn, a ship that sinks its last enemy spends its other action on nobody, and then gets away", () => {
  const metrics = duel({
    bear: { hull: "Terrible" },
    does: { flee: true, risk: true, action: AT_THE_ENEMY },
    victory: PLAYS_ON,
    dice: { tacticsRoll: { always: 1 }, gunsRoll: [0] },
  }).finish();
  expect(metrics).toMatchObject({ "chosen.Red.action.attack": 1, "chosen.Red.action.wait": 7, turns: 4, "win.Red": 1 });
});

test("expert stays for an enemy that is yet to come, and leaves when none is", () => {
  const metrics = duel({
    hawk: { policy: "expert", tactics: "Poor" },
    bear: { arrives: 6, tactics: "Terrible" },
    victory: PLAYS_ON,
    houseRules: { reef: { on: "arrived", do: "self.fate = sunk" } },
  }).finish();
  expect(metrics).toMatchObject({ "fate.Hawk.escaped": 1, turns: 9 });
});
