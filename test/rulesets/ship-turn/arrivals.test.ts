import { expect, test } from "vitest";
import { Fate } from "../../../src/ruleset.ts";
import { Relation } from "../../../src/rulesets/ship-turn/words.ts";
import { afterTurn, afterTurns, duel, GUNNERY } from "./duel.ts";

const PLAYS_ON = { points: "count(side.ships, it.fate == escaped)", playOn: true };

test.each(["engaged", "alongside"])("a ship is apart until it arrives, and is then %s", (startRelation) => {
  const { bear, pair, playTurn } = duel({ bear: { arrives: 2 }, rules: { startRelation } });
  playTurn();
  expect([bear.fate, pair.relation]).toEqual([Fate.waiting, Relation.apart]);
  playTurn();
  expect([bear.fate, pair.relation, bear.defenders]).toEqual([Fate.fighting, Relation[startRelation], 6]);
});

test("nobody fires at, steers by or strikes to a ship that has not arrived", () => {
  const manoeuvre = ["forceAlongside", "forceEngage", "alongside", "engage", "evade"];
  const does = { ...GUNNERY, manoeuvre, strike: true };
  const metrics = duel({ hawk: { speed: 9 }, bear: { arrives: 9 }, does, maxTurns: 2 }).finish();
  expect(metrics).toMatchObject({ "chosen.Red.manoeuvre.hold": 2, "fate.Hawk.fighting": 1, "shipsLost.Blue": 0 });
});

test("the people of a ship that has not arrived neither act nor come to harm", () => {
  const { bear } = afterTurn({
    bear: { arrives: 9 },
    bearDoes: { action: "pray" },
    houseRules: {
      always: { modify: "canAct", set: true },
      pray: { option: "action", do: "person.hp += 1" },
      raid: { on: "turnStart", do: ["target.hands -= 2", "target.gunsWorking = 0"] },
    },
  });
  expect([bear.crewHp, bear.gunsWorking]).toEqual([24, 1]);
});

test("a ship with no enemy in sight still burns and leaks", () => {
  const { hawk } = afterTurns(2, {
    bear: { arrives: 9 },
    houseRules: { mishap: { on: "battleStart", do: ["Hawk.fires = 1", "Hawk.hullDamage = 3"] } },
    dice: { burnRoll: [2, 2], spreadRoll: [1, 1] },
  });
  expect([hawk.sailPoints, hawk.water]).toEqual([16, 6]);
});

test("with playOn, a ship whose last enemy has struck gets under way and escapes", () => {
  const metrics = duel({
    hawk: { stopped: true },
    does: { manoeuvre: [{ if: "turn > 1", do: "underway" }, "flee"] },
    bearDoes: { strike: true },
    victory: PLAYS_ON,
  }).finish();
  expect(metrics).toMatchObject({ "fate.Hawk.escaped": 1, "win.Red": 1, turns: 3 });
});

test("expert stays for an enemy that is yet to come, and leaves when none is", () => {
  const metrics = duel({
    hawk: { policy: "expert" },
    bear: { arrives: 4 },
    victory: PLAYS_ON,
    houseRules: { reef: { on: "arrived", do: "self.fate = sunk" } },
  }).finish();
  expect(metrics).toMatchObject({ "fate.Hawk.escaped": 1, turns: 4 });
});
