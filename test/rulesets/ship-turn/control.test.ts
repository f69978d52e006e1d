import { describe, expect, test } from "vitest";
import { Fate, wordFor } from "../../../src/ruleset.ts";
import { Manoeuvre, Relation } from "../../../src/rulesets/ship-turn/words.ts";
import { afterTurn, afterTurns, GUNNERY, sailors } from "./duel.ts";

const meeting = (startRelation, speed, ours, theirs, more = {}) =>
  afterTurn({
    rules: { startRelation },
    hawk: { speed },
    does: { manoeuvre: ours },
    bearDoes: { manoeuvre: theirs },
    ...more,
  });

describe("S8 ship control", () => {
  test.each([
    ["apart", 6, "hold", "hold", "apart"],
    ["engaged", 6, "hold", "hold", "engaged"],
    ["alongside", 6, "hold", "hold", "alongside"],
    ["apart", 5, "engage", "hold", "engaged"],
    ["apart", 7, "engage", "evade", "apart"],
    ["apart", 7, "forceEngage", "evade", "engaged"],
    ["apart", 6, "forceEngage", "hold", "apart"],
    ["apart", 7, "alongside", "hold", "apart"],
    ["apart", 7, "forceAlongside", "hold", "apart"],
    ["engaged", 5, "alongside", "engage", "alongside"],
    ["engaged", 5, "alongside", "evade", "engaged"],
    ["engaged", 7, "alongside", "evade", "engaged"],
    ["engaged", 7, "forceAlongside", "evade", "alongside"],
    ["engaged", 6, "engage", "evade", "apart"],
    ["engaged", 7, "hold", "evade", "engaged"],
    ["engaged", 7, "evade", "evade", "apart"],
    ["alongside", 5, "alongside", "evade", "engaged"],
    ["alongside", 6, "engage", "hold", "engaged"],
  ])("%s, speed %i against 6, %s against %s: %s", (start, speed, ours, theirs, relation) => {
    expect(wordFor(Relation, meeting(start, speed, ours, theirs).pair.relation)).toBe(relation);
    const swapped = meeting(start, 6, theirs, ours, { bear: { speed } });
    expect(wordFor(Relation, swapped.pair.relation)).toBe(relation);
  });

  test.each([
    ["apart", 6, "engage", "escaped"],
    ["apart", 7, "hold", "escaped"],
    ["apart", 7, "engage", "fighting"],
    ["apart", 7, "forceEngage", "fighting"],
    ["engaged", 1, "hold", "fighting"],
  ])("%s, fleeing from speed %i and %s leaves it %s", (start, speed, ours, fate) => {
    const { bear, battle } = meeting(start, speed, ours, "flee");
    expect([bear.fate, battle.winner]).toEqual([Fate[fate], null]);
  });

  test("a ship fires no gun in the turn for which it forced", () => {
    const does = { ...GUNNERY, manoeuvre: [{ if: "turn == 1", do: "forceEngage" }] };
    const { rolls } = afterTurns(3, { hawk: { speed: 7 }, does, dice: { gunRoll: [1, 1] } });
    expect(rolls("gunRoll").map(({ turn }) => turn)).toEqual([1, 3]);
  });

  test("a ship stops, and can then only get under way", () => {
    const does = { manoeuvre: ["stop", "evade", "underway"] };
    expect([1, 2].map((turns) => afterTurns(turns, { does }).hawk.stopped)).toEqual([true, false]);
  });

  test.each([{ sailPoints: 0 }, { crew: [sailors(1)] }, { stopped: true, crew: [sailors(1)] }])(
    "a ship with %j counts as holding",
    (ship) => {
      const { hawk } = afterTurn({ hawk: ship, does: { manoeuvre: ["underway", "evade"] } });
      expect(hawk.manoeuvre).toBe(Manoeuvre.hold);
    },
  );

  test("a broken helm allows a stop, but no steering", () => {
    const { hawk } = afterTurn({ does: { manoeuvre: ["evade", "alongside", "stop"] } }, ({ hawk }) => {
      hawk.helmBroken = true;
    });
    expect(hawk.manoeuvre).toBe(Manoeuvre.stop);
  });

  test("nobody sees what another has just declared", () => {
    const { bear } = meeting("engaged", 6, "alongside", [{ if: "target.manoeuvre == alongside", do: "evade" }]);
    expect(bear.manoeuvre).toBe(Manoeuvre.hold);
  });

  test.each([
    ["target", Relation.engaged],
    ["all", Relation.apart],
  ])("with evadeCovers %s, a ship between two enemies has relation %i", (evadeCovers, nearest) => {
    const { hawk } = afterTurn({ rules: { evadeCovers }, does: { manoeuvre: "evade" }, blue: { Cub: { speed: 5 } } });
    expect(hawk.nearest).toBe(nearest);
  });
});
