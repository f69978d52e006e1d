import { describe, expect, test } from "vitest";
import { wordFor } from "../../../src/ruleset.ts";
import { statusOf } from "../../../src/rulesets/ship-turn/status.ts";
import { Duty, Status } from "../../../src/rulesets/ship-turn/words.ts";
import { afterTurn, afterTurns, CREW, GUNNERY, HELMSMAN, sailors } from "./duel.ts";

const dutiesOf = (ship) => ship.crew.map(({ duty }) => wordFor(Duty, duty)).join(" ");
const roles = (...names) => names.map((role) => ({ role }));
const MISSES = { gunRoll: { always: 1 } };
const having =
  (state) =>
  ({ hawk }) =>
    Object.assign(hawk, state);

describe("S4 crew assignment", () => {
  test.each([
    [["helm", "rigging", "guns", "bailing"], "helm rigging guns guns bailing bailing"],
    [["bailing", "rigging", "guns", "helm"], "helm bailing fight bailing bailing rigging"],
    [["ready"], "fight ready fight ready fight fight"],
  ])("with 3 water, %j gives %s", (duties, expected) => {
    expect(dutiesOf(afterTurn({ does: { duties }, dice: MISSES }, having({ water: 3 })).hawk)).toBe(expected);
  });

  test("sailors go first, then specialists whose duty is not listed, and heroes last", () => {
    const crew = roles("hero", "marine", "gunner", "sailor", "helmsman");
    const { hawk } = afterTurn({ hawk: { crew, masts: 2 }, does: { duties: ["rigging", "helm"] } });
    expect(dutiesOf(hawk)).toBe("fight fight rigging rigging helm");
  });

  test("only a carpenter does carpentry", () => {
    const { hawk } = afterTurn({ does: { duties: ["carpentry"] } }, having({ hullDamage: 6 }));
    expect(hawk.hullDamage).toBe(6);
  });

  describe("the guns of the far side", () => {
    const mannedOf = (guns, hands, more = {}) => {
      const { hawk } = afterTurn({
        hawk: { guns, crew: [sailors(hands)] },
        does: { duties: "guns" },
        dice: MISSES,
        ...more,
      });
      return [hawk.guns.map((gun) => gun.hands), hawk.shots];
    };
    const [port, starboard] = [{ side: "port" }, { side: "starboard" }];

    test.each([
      ["port on a tie", [port, starboard], [2, 0], 1],
      ["the side with more guns", [port, starboard, starboard], [0, 2, 2], 2],
    ])("take nobody against one enemy, which faces %s", (_, guns, hands, shots) => {
      expect(mannedOf(guns, 6)).toEqual([hands, shots]);
    });

    test("are manned last, and fire, when a second enemy is in range", () => {
      const blue = { Cub: { speed: 9 } };
      expect(mannedOf([starboard, port, { side: "pivot" }], 6, { blue })).toEqual([[2, 2, 2], 3]);
      expect(mannedOf([starboard, port, { side: "pivot" }], 5, { blue })).toEqual([[0, 2, 2], 2]);
    });

    test("are manned, and fire, when no gun of the near side can be", () => {
      expect(mannedOf([{ ...port, monkeys: 4 }, starboard], 4)).toEqual([[0, 2], 1]);
    });
  });

  test("a gun that can't have its whole crew takes nobody", () => {
    const { hawk } = afterTurn({ hawk: { guns: [{ monkeys: 4 }] }, does: GUNNERY });
    expect(dutiesOf(hawk)).toBe("helm rigging fight fight fight fight");
  });

  test.each([
    ["alongside", "helm fight fight fight fight fight"],
    ["engaged", "helm rigging fight fight fight fight"],
  ])("fight ahead of rigging, %s, gives %s", (startRelation, expected) => {
    const { hawk } = afterTurn({ rules: { startRelation }, does: { duties: ["fight", "helm", "rigging"] } });
    expect(dutiesOf(hawk)).toBe(expected);
  });

  // Bear's deck is a mast, the helm, a gun, a barrel, and then its people.
  const shootPerson = (index, duties, gunRoll) =>
    afterTurn({
      does: { ...GUNNERY, aim: "deck" },
      bearDoes: { duties },
      dice: { gunRoll, deckRoll: [5 + index], directHitRoll: [10] },
    });

  test.each([2, 3])("a gun whose hand %i falls doesn't fire", (index) => {
    expect(shootPerson(index, GUNNERY.duties, [20]).bear.shots).toBe(0);
  });

  test.each([2, 3])("someone at ready steps in for hand %i", (index) => {
    expect(shootPerson(index, [...GUNNERY.duties, "ready"], [20, 1]).bear.shots).toBe(1);
  });

  test.each([
    [["helm", "rigging"], Status.unmanned],
    [["helm", "rigging", "ready"], Status.able],
  ])("when the helmsman falls, %j leaves status %i", (duties, status) => {
    expect(statusOf(shootPerson(0, duties, [20]).bear)).toBe(status);
  });

  test("a bailer who leaves to fight bails nothing", () => {
    const setup = { rules: { startRelation: "alongside" }, does: { duties: ["bailing"], leavePost: true } };
    expect(afterTurn(setup, having({ water: 2 })).hawk.water).toBe(2);
  });
});

describe("S5 work", () => {
  const carpenters = { crew: [...CREW, { role: "carpenter", count: 2 }] };

  test("each bailer removes 1 water", () => {
    const { hawk } = afterTurn({ hawk: { crew: [sailors(3)] }, does: { duties: ["bailing"] } }, having({ water: 5 }));
    expect(hawk.water).toBe(2);
  });

  test.each([
    [15, 3],
    [7, 0],
  ])("two carpenters take %i hull damage to %i, before it leaks", (hullDamage, left) => {
    const { hawk } = afterTurn({ hawk: carpenters, does: { duties: ["carpentry"] } }, having({ hullDamage }));
    expect([hawk.hullDamage, hawk.water]).toEqual([left, left]);
  });

  test.each([
    [1, 13],
    [15, 20],
  ])("two sail menders take %i sail points to %i", (sailPoints, mended) => {
    const setup = { hawk: { crew: [HELMSMAN, sailors(1)] }, does: { duties: ["sails"] } };
    expect(afterTurn(setup, having({ sailPoints })).hawk.sailPoints).toBe(mended);
  });

  test("a firefighter needs a 4", () => {
    const dice = { douseRoll: [3, 4], burnRoll: [1], spreadRoll: [1] };
    expect(afterTurn({ does: { duties: ["fire"] }, dice }, having({ fires: 2 })).hawk.fires).toBe(1);
  });

  test.each([
    [9, true],
    [10, false],
  ])("after %i turns of carpentry, the helm is broken: %s", (turns, isBroken) => {
    const setup = { hawk: carpenters, does: { duties: ["carpentry"] } };
    expect(afterTurns(turns, setup, having({ helmBroken: true })).hawk.helmBroken).toBe(isBroken);
  });
});
