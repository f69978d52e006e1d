import { describe, expect, test } from "vitest";
import { changeTies } from "../../../src/rulesets/ship-turn/lines.ts";
import { afterTurn, afterTurns, CREW, GUNNERY, sailors } from "./duel.ts";

const firing = (aim, dice, { does, ...setup } = {}, before = undefined) =>
  afterTurn({ does: { ...GUNNERY, aim, ...does }, dice, ...setup }, before);
const ALONGSIDE = { rules: { startRelation: "alongside" } };
const moor = ({ hawk, bear }) => changeTies(hawk, bear, 1);
const totals = ({ rolls }) => rolls("gunRoll").map(({ roll }) => roll.total);
const hitPoints = (ship) => ship.crew.map((person) => person.hitPoints);

describe("S6 heavy guns", () => {
  test("ships fire in order of d6 and helmsman's skill, with ties rolled again", () => {
    const { rolls } = afterTurn({
      bear: { crew: [{ role: "helmsman", skill: 2 }, sailors(3)] },
      does: GUNNERY,
      bearDoes: GUNNERY,
      dice: { gunInitiative: [5, 3, 4, 3], gunRoll: [1, 1] },
    });
    expect(rolls("gunRoll").map(({ ship }) => ship)).toEqual(["Bear", "Hawk"]);
  });

  test.each([
    [10, 9, 0],
    [10, 10, 3],
    [21, 20, 0],
    [1, 1, 3],
  ])("against AC %i, a roll of %i does %i", (ac, roll, damage) => {
    const { bear } = firing("hull", { gunRoll: [roll], gunDamageRoll: { always: 3 } }, { bear: { ac } });
    expect(bear.hullDamage).toBe(damage);
  });

  test("no gun fires at a ship that is apart", () => {
    expect(firing("hull", {}, { rules: { startRelation: "apart" } }).hawk.shots).toBe(0);
  });

  test("a disabled ship still fires", () => {
    expect(firing("hull", { gunRoll: [1] }, { hawk: { sailPoints: 0 } }).hawk.shots).toBe(1);
  });

  test.each([
    ["stopped", 5, { bear: { stopped: true, ac: 30 } }, undefined],
    ["unmanned", 1, { bear: { crew: [sailors(1)] } }, undefined],
    ["alongside", 9, ALONGSIDE, undefined],
    ["moored", 13, { ...ALONGSIDE, bear: { ac: 30 } }, moor],
  ])("at a ship that is %s, a 1 makes %i", (_, total, setup, before) => {
    expect(totals(firing("hull", { gunRoll: [1] }, setup, before))).toEqual([total]);
  });

  test("a ship is stationary from the shot after its sails reach 0", () => {
    const dice = { gunRoll: [10, 1], gunDamageRoll: [20] };
    expect(totals(firing("rigging", dice, { hawk: { guns: [{ count: 2 }] } }))).toEqual([10, 5]);
  });

  test("one side and the pivots fire at one ship, and the other side at a second", () => {
    const guns = [{ side: "port" }, { side: "starboard", count: 2 }, { side: "pivot" }];
    const hawk = { guns, crew: [sailors(10)] };
    const dice = { gunRoll: { always: 20 }, gunDamageRoll: { always: 1 } };
    expect(firing("hull", dice, { hawk }).hawk.shots).toBe(3);
    const { bear, ship } = firing("hull", dice, { hawk, blue: { Cub: { speed: 9 } } });
    expect([bear.hullDamage, ship("Cub").hullDamage]).toEqual([3, 1]);
  });

  test.each([
    [2, "rigging deck"],
    [1, "deck hull"],
    [0, "hull"],
  ])("alongside a deck of height 1, one of height %i can hit: %s", (deckHeight, areas) => {
    const allowed = ["rigging", "deck", "hull"].filter((aim) => {
      const { events } = firing(aim, { gunRoll: [1] }, { ...ALONGSIDE, hawk: { deckHeight } });
      return events().some(({ text }) => text.includes(`aim for Hawk against Bear (pivot gun): ${aim}`));
    });
    expect(allowed.join(" ")).toBe(areas);
  });

  test("moored, a gun picks the item", () => {
    const { bear } = firing("deck", { gunRoll: [1] }, { ...ALONGSIDE, does: { item: "mast" } }, moor);
    expect(bear.masts).toBe(0);
  });

  test("moored, a person is picked at −8", () => {
    const dice = { gunRoll: [6], victimRoll: [2], directHitRoll: [3] };
    const staged = firing("deck", dice, { ...ALONGSIDE, does: { item: "person" } }, moor);
    expect([totals(staged), hitPoints(staged.bear)]).toEqual([[10], [4, 1, 4, 4, 4, 4]]);
  });
});

describe("S7 hits", () => {
  const onDeck = (face, dice = {}, setup = {}) =>
    firing("deck", { gunRoll: [20], deckRoll: [face], ...dice }, { bearDoes: GUNNERY, ...setup });
  const BOTH_FIRE = { gunRoll: [20, 1] };

  test("a deck hit picks among masts, helm, working guns, their barrels and people", () => {
    const { rolls } = firing(
      "deck",
      { gunRoll: [20, 20], deckRoll: [4, 1] },
      { hawk: { guns: [{ count: 2 }] }, bear: { masts: 2, guns: [{ count: 3 }] } },
    );
    expect(rolls("deckRoll").map(({ roll }) => roll.dice)).toEqual(["d15", "d13"]);
  });

  test("a mast takes its share of the sails, which can't be mended", () => {
    const { bear } = afterTurns(2, {
      does: { ...GUNNERY, aim: "deck" },
      bear: { masts: 3, sailPoints: 30 },
      bearDoes: { duties: ["sails"] },
      dice: { gunRoll: [20, 1], deckRoll: [3] },
    });
    expect([bear.masts, bear.sailPoints]).toEqual([2, 20]);
  });

  test("a helm hit breaks it, and does 1d4 × HD to the helmsman", () => {
    const crew = [{ role: "helmsman", hd: 3 }, ...CREW.slice(1)];
    const { bear } = onDeck(2, { ...BOTH_FIRE, shrapnelRoll: [2] }, { bear: { crew } });
    expect([bear.helmBroken, bear.crew[0].hitPoints]).toEqual([true, 6]);
  });

  test("a loaded gun explodes among its crew", () => {
    const { bear } = onDeck(3, { shrapnelRoll: [1, 3] });
    expect([bear.gunsWorking, bear.shots, hitPoints(bear)]).toEqual([0, 0, [4, 4, 1, 3, 4, 4]]);
  });

  test("a gun that has just fired is only knocked out", () => {
    const { bear } = onDeck(3, { gunInitiative: [1, 6], gunRoll: [1, 20] });
    expect([bear.gunsWorking, hitPoints(bear)]).toEqual([0, [4, 4, 4, 4, 4, 4]]);
  });

  test("a barrel hurts the gun's crew and starts a fire", () => {
    const { bear } = onDeck(4, { ...BOTH_FIRE, shrapnelRoll: [1, 3], burnRoll: [5], spreadRoll: [5] });
    expect([bear.fires, bear.sailPoints, hitPoints(bear)]).toEqual([1, 15, [4, 4, 1, 3, 4, 4]]);
  });

  test("a person takes 1d10 × HD", () => {
    const { bear } = onDeck(5, { directHitRoll: [3] }, { bear: { crew: [{ hd: 5 }] } });
    expect(hitPoints(bear)).toEqual([5]);
  });

  test.each([
    [14, 4],
    [13, 1],
  ])("in a small boat, a save of %i leaves %i hp", (save, left) => {
    const dice = { gunRoll: [20], gunDamageRoll: [2], victimRoll: [4], saveRoll: [save], directHitRoll: { always: 3 } };
    const { bear } = firing("hull", dice, { bear: { smallBoat: true } });
    expect([bear.hullDamage, bear.crew[3].hitPoints]).toEqual([2, left]);
  });

  test("fire takes the sails and then the hull, and spreads on a 6", () => {
    const dice = { burnRoll: [6, 4], spreadRoll: [6, 5] };
    const { hawk } = afterTurn({ dice }, ({ hawk }) => Object.assign(hawk, { fires: 2, sailPoints: 3 }));
    expect([hawk.sailPoints, hawk.hullDamage, hawk.fires, hawk.water]).toEqual([0, 4, 3, 0]);
  });
});
