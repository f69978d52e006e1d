import { describe, expect, test } from "vitest";
import { Fate } from "../../../src/ruleset.ts";
import { hooksOf } from "../../../src/rulesets/ship-turn/lines.ts";
import { statusOf } from "../../../src/rulesets/ship-turn/status.ts";
import { Condition, Relation, Status } from "../../../src/rulesets/ship-turn/words.ts";
import { afterTurn, HELMSMAN, sailors } from "./duel.ts";

/** Person 2 is the only one with no duty. */
const withOne = (fighter = {}) => ({ crew: [HELMSMAN, sailors(1), { role: "marine", ...fighter }] });
const alongside = (rounds, setup) =>
  afterTurn({ hawk: withOne(), bear: withOne(), rules: { startRelation: "alongside", rounds }, ...setup });
const musket = (range) => ({ ranged: { damage: "1d8", range } });

describe("S5 rounds", () => {
  test.each([
    ["engaged", 300, 6],
    ["engaged", 299, 0],
    ["alongside", 30, 6],
    ["alongside", 29, 0],
    ["apart", 1000, 0],
  ])("%s, a range of %i feet gives %i shots", (startRelation, range, shots) => {
    const { rolls } = afterTurn({
      rules: { startRelation },
      hawk: withOne(musket(range)),
      does: { action: "shoot" },
      dice: { victimRoll: { always: 1 }, attackRoll: { always: 1 } },
    });
    expect(rolls("attackRoll")).toHaveLength(shots);
  });

  test("with nobody in reach there is no round", () => {
    expect(afterTurn({}).rolls("roundInitiative")).toEqual([]);
  });

  test("an attack must equal the armour class", () => {
    const { bear } = alongside(2, {
      hawk: withOne({ ...musket(30), attack: 2 }),
      bear: withOne({ ac: 14 }),
      does: { action: "shoot" },
      dice: { victimRoll: [3, 3], attackRoll: [11, 12], weaponRoll: [3] },
    });
    expect(bear.crew[2].hitPoints).toBe(1);
  });

  test("the side that wins the initiative acts first, and ties are rolled again", () => {
    const { hawk, bear } = alongside(1, {
      hawk: withOne(musket(30)),
      bear: withOne(musket(30)),
      does: { action: "shoot" },
      bearDoes: { action: "shoot" },
      dice: { roundInitiative: [3, 3, 2, 5], victimRoll: [3], attackRoll: [20], weaponRoll: [4] },
    });
    expect([hawk.down, bear.down]).toEqual([1, 0]);
  });
});

describe("S5 hooks and ties", () => {
  const grapple = { action: ["tie", "hook"] };

  test("a held hook keeps an evader alongside, but moors nobody", () => {
    const { hawk, bear, pair } = alongside(1, { does: grapple, bearDoes: { manoeuvre: "evade" } });
    expect([hooksOf(hawk, bear), pair.relation, statusOf(bear)]).toEqual([1, Relation.alongside, Status.able]);
  });

  test("a hook becomes a tie in a second round, and both ships are moored", () => {
    const { hawk, bear, pair } = alongside(2, { does: grapple });
    expect([hooksOf(hawk, bear), pair.ties]).toEqual([0, 1]);
    expect([statusOf(hawk), statusOf(bear)]).toEqual([Status.moored, Status.moored]);
  });

  test.each([1, 2])("what is cut in round %i holds nothing", (round) => {
    const bearDoes = { action: [{ if: `round == ${round}`, do: "cut" }], manoeuvre: "evade" };
    const { hawk, pair } = alongside(round, { does: grapple, bearDoes });
    expect([hawk.crew[2].hooked, pair.ties, pair.relation]).toEqual([null, 0, Relation.engaged]);
  });

  test("a hook is dropped when its holder falls", () => {
    const { hawk, bear } = alongside(1, {
      does: grapple,
      bear: withOne(musket(30)),
      bearDoes: { action: "shoot" },
      dice: { victimRoll: [3], attackRoll: [20], weaponRoll: [8] },
    });
    expect(hooksOf(hawk, bear)).toBe(0);
  });

  test("no hook reaches a ship that is only engaged", () => {
    const { hawk, bear } = afterTurn({ hawk: withOne(musket(300)), does: grapple });
    expect(hooksOf(hawk, bear)).toBe(0);
  });
});

describe("S5 crossing and melee", () => {
  test.each([
    [9, 1, "standing"],
    [8, 0, "standing"],
    [4, 0, "standing"],
    [3, 0, "overboard"],
  ])("ability 2 and a roll of %i lands %i, %s", (roll, landed, condition) => {
    const setup = { hawk: withOne({ ability: 2 }), does: { action: "cross" }, dice: { crossRoll: [roll] } };
    const { hawk, bear } = alongside(1, setup);
    expect([bear.boarders, hawk.crew[2].condition]).toEqual([landed, Condition[condition]]);
  });

  test("crossing to a moored ship, and back, needs no roll", () => {
    const action = [{ if: "ties > 0", do: "cross" }, { do: "withdraw" }, { do: "tie" }, { do: "hook" }];
    expect(alongside(3, { does: { action } }).bear.boarders).toBe(1);
    expect(alongside(4, { does: { action } }).bear.boarders).toBe(0);
  });

  test("a defender strikes at a boarder", () => {
    const { hawk, bear } = alongside(1, {
      does: { action: "cross" },
      bearDoes: { action: "strike" },
      dice: { crossRoll: [20], attackRoll: [10], weaponRoll: [4] },
    });
    expect([hawk.down, bear.boarders]).toEqual([1, 0]);
  });
});

describe("S10 capture", () => {
  const storm = {
    bear: { crew: [sailors(1)] },
    does: { action: ["strike", "cross"] },
    dice: { crossRoll: [20], attackRoll: [20], weaponRoll: [6] },
  };

  test("a boarder who fells the last defender takes the ship, and no more rounds are fought", () => {
    const { bear, battle, rolls } = alongside(6, storm);
    expect([bear.fate, battle.winner.name, rolls("roundInitiative").length]).toEqual([Fate.captured, "Red", 4]);
  });

  test("with another enemy left, the boarder goes home", () => {
    const { hawk, battle } = alongside(2, { ...storm, blue: { Cub: { speed: 9 } } });
    expect([hawk.defenders, battle.over]).toEqual([3, false]);
  });

  test("a ship that everyone has left is derelict after the last round", () => {
    const { hawk } = alongside(1, {
      hawk: { crew: [sailors(1)] },
      does: { duties: "fight", action: "cross" },
      dice: { crossRoll: [20] },
    });
    expect(hawk.fate).toBe(Fate.derelict);
  });

  test("an empty ship is not derelict if its crew comes back before the last round ends", () => {
    const { hawk } = alongside(2, {
      hawk: { crew: [sailors(1)] },
      does: { duties: "fight", action: ["cross", "withdraw"] },
      dice: { crossRoll: [20, 20] },
    });
    expect([hawk.fate, hawk.defenders]).toEqual([Fate.fighting, 1]);
  });

  test("a ship whose last hand is shot is derelict in that round, and no more are fought", () => {
    const { bear, battle } = alongside(6, {
      hawk: withOne(musket(30)),
      bear: { crew: [sailors(1)] },
      does: { action: "shoot" },
      dice: { attackRoll: [20], weaponRoll: [4] },
    });
    expect([bear.fate, battle.roundsFought, battle.winner.name]).toEqual([Fate.derelict, 1, "Red"]);
  });

  test("crews that swap ships capture each other", () => {
    const [ship, does] = [{ crew: [sailors(1)] }, { duties: "fight", action: "cross" }];
    const { hawk, bear, battle } = alongside(1, {
      hawk: ship,
      bear: ship,
      does,
      bearDoes: does,
      dice: { crossRoll: [20, 20] },
    });
    expect([hawk.fate, bear.fate, battle.winner]).toEqual([Fate.captured, Fate.captured, null]);
  });
});
