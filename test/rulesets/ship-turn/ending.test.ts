import { describe, expect, test } from "vitest";
import { Fate } from "../../../src/ruleset.ts";
import { afterTurn, afterTurns, CREW, duel, GUNNERY, sailors } from "./duel.ts";

describe("S9 flooding", () => {
  const shots = (...damage) => ({ gunRoll: damage.map(() => 20), gunDamageRoll: damage });

  test("a hit leaks from the next turn on", () => {
    const water = [1, 2, 3].map(
      (turns) => afterTurns(turns, { does: GUNNERY, dice: shots(...[5, 2, 1].slice(0, turns)) }).bear.water,
    );
    expect(water).toEqual([0, 5, 12]);
  });

  test("a repair takes the old damage, and leaves this turn's", () => {
    const { bear } = afterTurns(2, {
      does: GUNNERY,
      bear: { crew: [...CREW, { role: "carpenter" }] },
      bearDoes: { duties: ["carpentry"] },
      dice: shots(8, 5),
    });
    expect([bear.hullDamage, bear.water]).toEqual([7, 2]);
  });

  test.each([
    [5, "sunk"],
    [6, "fighting"],
  ])("5 water against a buoyancy of %i: %s", (buoyancy, fate) => {
    expect(afterTurns(2, { does: GUNNERY, bear: { buoyancy }, dice: shots(5, 1) }).bear.fate).toBe(Fate[fate]);
  });

  test("ships sink together, and their people are lost but not down", () => {
    const { hawk, bear, finish } = duel({ hawk: { crew: [{ name: "Ann" }] } });
    hawk.water = 50;
    bear.water = 50;
    expect(finish()).toMatchObject({ draw: 1, "ending.sunk": 1, "down.Ann": 0, "lost.Ann": 1 });
  });
});

describe("S10 giving up", () => {
  // Each hit fells the first of Bear's people.
  const sweep = (turns, people, gunRoll, moraleRoll, morale = 8) =>
    afterTurns(turns, {
      rules: { morale },
      does: { ...GUNNERY, aim: "deck" },
      bear: { crew: [sailors(people)] },
      dice: { gunRoll, moraleRoll, deckRoll: { always: 5 }, directHitRoll: { always: 10 } },
    }).bear;

  test("a ship with nobody standing is derelict", () => {
    expect(sweep(1, 1, [20], []).fate).toBe(Fate.derelict);
  });

  test("a ship swept clear by the guns is derelict before the next ship fires", () => {
    const { bear, ship } = afterTurn({
      does: { ...GUNNERY, aim: "deck" },
      red: { Wren: {} },
      bear: { crew: [sailors(1)] },
      dice: { gunRoll: [20], deckRoll: [5], directHitRoll: [10] },
    });
    expect([bear.fate, ship("Wren").shots]).toEqual([Fate.derelict, 0]);
  });

  test("morale is tested at half, and again only after a further loss", () => {
    expect(sweep(3, 4, [20, 20, 1], [8]).fate).toBe(Fate.fighting);
    expect(sweep(4, 4, [20, 20, 1, 20], [8, 9]).fate).toBe(Fate.struck);
  });

  test("two of five is not half, and a morale of 12 is never tested", () => {
    expect([sweep(2, 5, [20, 20], []).fate, sweep(1, 2, [20], [], 12).fate]).toEqual([Fate.fighting, Fate.fighting]);
  });

  test("a policy may strike", () => {
    const { bear, battle } = afterTurn({ bearDoes: { strike: true } });
    expect([bear.fate, battle.winner.name]).toEqual([Fate.struck, "Red"]);
  });
});

describe("house rules", () => {
  const withEffect = (effect, on = "turnStart") =>
    duel({ maxTurns: 2, houseRules: { test: { on, if: "turn == 1", do: effect } } }).finish();

  test.each([
    ["Bear.hullDamage += 30", { "damageTaken.Bear.hull": 30, "fate.Bear.fighting": 1 }],
    ["Bear.hullDamage += 50", { "fate.Bear.sunk": 1, turns: 2 }],
    ["Bear.sailPoints -= 99", { "damageTaken.Bear.sails": 20 }],
    ["Bear.masts = 0", { "damageTaken.Bear.sails": 20 }],
  ])("%s goes through the rules", (effect, metrics) => {
    expect(withEffect(effect, "roundStart")).toMatchObject(metrics);
  });

  test("taking the last hand leaves a derelict", () => {
    const { finish } = duel({
      houseRules: { plague: { on: "roundStart", do: "Bear.hands = 0" } },
      dice: { victimRoll: { always: 1 } },
    });
    expect(finish()).toMatchObject({ "fate.Bear.derelict": 1, "damageTaken.Bear.people": 24 });
  });

  test("an added action can act at any range, if canAct allows it", () => {
    const { hawk } = afterTurn({
      does: { action: "pray" },
      houseRules: {
        always: { modify: "canAct", set: true },
        pray: { option: "action", do: "person.hp += 1" },
      },
    });
    expect(hawk.crew.map((person) => person.hitPoints)).toEqual([4, 4, 10, 10, 10, 10]);
  });
});
