import { describe, expect, test } from "vitest";
import shipTurn from "../../../src/rulesets/ship-turn/index.ts";
import { currentSpeedOf, isFaster, statusOf } from "../../../src/rulesets/ship-turn/status.ts";
import { Mount, Relation, Status } from "../../../src/rulesets/ship-turn/words.ts";
import { stage } from "../../support/stage.ts";
import { afterTurn, duel, GUNNERY, HELMSMAN, sailors } from "./duel.ts";

const unscripted = (ship) =>
  stage(
    shipTurn,
    { sides: { Red: { ships: { Hawk: ship } }, Blue: { ships: { Bear: { class: "skiff" } } } } },
    { unscripted: "random" },
  );

describe("S1 ships", () => {
  test.each(["skiff", "cutter", "sloop", "caravel", "small merchantman"])("a %s starts apart and able", (name) => {
    const hawk = unscripted({ class: name }).ship("Hawk");
    expect([statusOf(hawk), hawk.nearest, hawk.smallBoat]).toEqual([Status.able, Relation.apart, name === "skiff"]);
  });

  test("a gun entry makes count guns, loaded, each with one monkey", () => {
    const { hawk } = duel({ hawk: { guns: [{ side: "port", count: 2 }] } });
    expect(hawk.guns.map(({ side, loaded, monkeys }) => [side, loaded, monkeys])).toEqual([
      [Mount.port, true, 1],
      [Mount.port, true, 1],
    ]);
  });

  test("a ship with no crew is refused", () => {
    expect(() => unscripted({ speed: 5 })).toThrow(/Hawk has nobody aboard/);
  });
});

describe("S2 people", () => {
  test("hit points are a d8 for each hit die", () => {
    const one = { crew: [sailors(1)] };
    const { hawk, bear } = duel({ hawk: { crew: [{ hd: 3 }] }, bear: one, dice: { hitDieRoll: [8, 1, 5, 2] } });
    expect([hawk.crew[0].hitPoints, bear.crew[0].hitPoints]).toEqual([14, 2]);
  });

  test("hp that is given is used as it stands", () => {
    expect(unscripted({ crew: [{ hd: 3, hp: 40 }] }).ship("Hawk").crew[0].hitPoints).toBe(40);
  });

  test.each([
    ["gunner", 8],
    ["sailor", 5],
  ])("a %s with skill 3 who rolls 5 at a gun makes %i", (role, total) => {
    const crew = [HELMSMAN, sailors(1), { role, skill: 3 }, sailors(1)];
    const { rolls } = afterTurn({ hawk: { crew }, does: GUNNERY, dice: { gunRoll: [5] } });
    expect(rolls("gunRoll")[0].roll.total).toBe(total);
  });

  test("named people have metrics", () => {
    const { finish } = duel({
      bear: { crew: [{ name: "Ann" }, { name: "Bea" }] },
      does: { ...GUNNERY, aim: "deck" },
      dice: { gunRoll: [20], deckRoll: [6], directHitRoll: [4] },
      maxTurns: 1,
    });
    expect(finish()).toMatchObject({
      "down.Ann": 0,
      "down.Bea": 1,
      "casualties.Bear": 1,
      "damageTaken.Bear.people": 4,
    });
  });
});

describe("S3 status and relations", () => {
  test.each([
    ["able", {}],
    ["disabled", { sailPoints: 0 }],
    ["stopped", { stopped: true }],
    ["unmanned", { crew: [sailors(1)] }],
    ["unmanned", { masts: 2, crew: [HELMSMAN, sailors(1)] }],
  ])("a ship is %s with %j", (status, hawk) => {
    expect(statusOf(afterTurn({ hawk }).hawk)).toBe(Status[status]);
  });

  test("speed falls with the sails, and is compared unrounded", () => {
    const dice = { gunRoll: [20], gunDamageRoll: [3] };
    const { hawk, bear } = afterTurn({ hawk: { speed: 5 }, does: { ...GUNNERY, aim: "rigging" }, dice });
    expect([bear.sailPoints, currentSpeedOf(bear), isFaster(bear, hawk)]).toEqual([17, 5, true]);
  });

  test("engagement is transitive", () => {
    const { hawk, ship } = afterTurn({
      rules: { startRelation: "apart" },
      does: { manoeuvre: "engage" },
      bear: { speed: 1 },
      red: { Wren: { speed: 1, policy: { manoeuvre: "hold" } } },
      blue: { Cub: { policy: { manoeuvre: "engage", target: { lowest: "target.speed" } } }, Far: {} },
      bearDoes: { manoeuvre: [{ if: "self.speed == 1", do: "engage" }] },
    });
    // Hawk engaged Bear, and Bear and Cub engaged Wren.
    const relations = ["Bear", "Cub", "Wren", "Far"].map((name) => hawk.pairs[ship(name).index].relation);
    expect(relations).toEqual([Relation.engaged, Relation.engaged, Relation.engaged, Relation.apart]);
  });
});
