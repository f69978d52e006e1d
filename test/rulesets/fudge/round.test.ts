import { expect, test } from "vitest";
import { Range } from "../../../src/rulesets/fudge/words.ts";
import { duel } from "./duel.ts";

function after(turns, setup) {
  const staged = duel(setup);
  for (let turn = 0; turn < turns; turn++) staged.playTurn();
  return { ...staged, range: staged.hawk.pairs[staged.bear.index].range };
}

test("F1, F2: a level is a word or a number, Fair by default, and a class gives the rest", () => {
  const { hawk, bear } = duel({ hawk: { hull: "legendary", guns: -2 }, bear: { class: "galleon", hull: "Poor" } });
  expect([hawk.hull, hawk.guns, hawk.crew, hawk.cargo, bear.hull, bear.cargo]).toEqual([4, -2, 0, 100, -2, 400]);
});

test.each([
  [[1, -1], "nobody", [false, true]],
  [[1, 0], "nobody", [false, false]],
  [[1, 0], "unchanged", [true, false]],
])("F6: gauge rolls of %j in rounds 1 and 3, with %s on a zero, leave %j", (gaugeRoll, gaugeOnZero, held) => {
  const { battle } = after(4, { rules: { gaugeEvery: 2, gaugeOnZero }, dice: { gaugeRoll } });
  expect(battle.sides.map(({ hasGauge }) => hasGauge)).toEqual(held);
});

test("F7: tied ships roll again, and the winner goes first", () => {
  const metrics = duel({
    does: { action: "strike" },
    bearDoes: { action: "strike" },
    dice: { tacticsRoll: [0, 1, 0, 2] },
  }).finish();
  expect(metrics).toMatchObject({ "win.Red": 1, "ending.struck": 1, "fate.Hawk.fighting": 1 });
});

test.each([
  [-2, 0],
  [-1, 1],
  [0, 1],
  [1, 2],
  [2, 2],
  [3, 3],
])("F8, F9: a Good captain who risks a roll of %i has %i actions", (roll, actions) => {
  expect(
    duel({ maxTurns: 1, does: { risk: true }, dice: { tacticsRoll: [0, 0, roll] } }).finish()["chosen.Red.action.wait"],
  ).toBe(actions);
});

test.each([
  [[1, 0], Range.boarding],
  [[0, 0], Range.cannon],
])("F4, F10: a resisted move with rolls of %j ends at range %i", (speedRoll, range) => {
  expect(after(1, { does: { action: "close" }, dice: { speedRoll } }).range).toBe(range);
});

test("F5: the weather gauge counts as speed", () => {
  expect(
    after(1, { does: { action: "close" }, rules: { gaugeEvery: 2 }, dice: { gaugeRoll: [1], speedRoll: [0, 0] } })
      .range,
  ).toBe(Range.boarding);
});

test("F10: a failed move is tried again, but a ship moves only once a turn", () => {
  const dice = { tacticsRoll: [0, 0, 3], speedRoll: [0, 0, 1, 0] };
  expect(after(1, { does: { risk: true, action: "close" }, rules: { startRange: "out" }, dice }).range).toBe(
    Range.cannon,
  );
});

test("F3, F10: a ship with no speed can't resist", () => {
  expect(after(1, { does: { action: "open" }, bear: { speed: -4 } }).range).toBe(Range.out);
});

test("F11: the faster ship adds 1, and the winner's bonus helps its next roll", () => {
  const action = [{ if: "self.bonus > 0", do: "attack" }, "maneuver"];
  const { hawk, bear } = after(2, {
    hawk: { speed: "Good" },
    does: { action },
    dice: { maneuverRoll: [1, 0], gunsRoll: [-1] },
  });
  expect([bear.hull, hawk.bonus]).toEqual([-2, 0]);
});

test("F11: the target may win the bonus, and waiting spends it", () => {
  const { bear, events } = after(1, { does: { action: "maneuver" }, dice: { maneuverRoll: [0, 3] } });
  expect([events().some(({ text }) => text.endsWith("Bear gains a bonus of 3.")), bear.bonus]).toEqual([true, 0]);
});

const boarding = (rules = {}) => ({ does: { action: "board" }, rules: { startRange: "boarding", ...rules } });

test("F13: after a tie the ship can't board again that turn", () => {
  const { hawk } = after(1, {
    ...boarding(),
    does: { risk: true, action: "board" },
    dice: { tacticsRoll: [0, 0, 3], boardRoll: [0, 0] },
  });
  expect([hawk.repelled, hawk.grappled]).toEqual([true, null]);
});

test("F13: the landing bonus counts in the first exchange alone, and the loser is captured", () => {
  const metrics = duel({
    ...boarding(),
    hawk: { crew: -3 },
    bear: { crew: -3 },
    dice: { boardRoll: [1, 0], meleeRoll: [0, 1, 0, 1] },
  }).finish();
  expect(metrics).toMatchObject({ "fate.Hawk.captured": 1, "damageTaken.Hawk.crew": 1, "plunder.Blue": 100 });
});

test("F13: a slow fight has one exchange a round, and neither ship does anything else", () => {
  const { bear } = after(2, {
    ...boarding({ meleeRounds: 1 }),
    bearDoes: { action: "attack" },
    dice: { boardRoll: [1, 0], meleeRoll: [0, 0, 0, 0] },
  });
  expect([bear.crew, bear.shots]).toEqual([-2, 0]);
});

test("F14: a Great roll mends the worst damage, to one below the start", () => {
  const houseRules = { worn: { on: "battleStart", do: ["Hawk.guns -= 3", "Hawk.hull -= 1"] } };
  const { hawk } = after(4, { does: { action: "repair" }, houseRules, dice: { repairRoll: [2, 1, 4] } });
  expect([hawk.guns, hawk.hull]).toEqual([-1, -1]);
});

test.each([
  ["draw", "draw"],
  ["win", "win.Blue"],
  ["loss", "win.Red"],
])("F15: an escape that is a %s comes after three whole rounds out of range", (onEscape, outcome) => {
  const metrics = duel({
    bearDoes: { flee: true, action: "open" },
    does: { resist: false },
    blue: { onEscape },
    maxTurns: 4,
  }).finish();
  expect(metrics).toMatchObject({ turns: 4, "ending.escaped": 1, [outcome]: 1, "shipsLost.Blue": 0 });
});

test("F15: the lead is lost when the ship stops fleeing", () => {
  expect(
    [2, 3].map((turns) => after(turns, { bearDoes: { flee: "turn < 3" }, rules: { startRange: "out" } }).bear.lead),
  ).toEqual([2, 0]);
});

test("F16: a hero rolls again with a bonus, and the best counts", () => {
  expect(
    after(1, {
      hawk: { heroes: [{ name: "Ann", bonus: 2 }] },
      does: { assist: "guns", action: "attack" },
      dice: { gunsRoll: [0, -1] },
    }).bear.hull,
  ).toBe(-2);
});

test.each([
  [0, 1],
  [1, 0],
])("F16: even a miss at a hero's post calls for survival, where %i gives heroOut %i", (roll, out) => {
  const setup = {
    hawk: { heroes: [{ name: "Ann" }] },
    does: { assist: "speed" },
    bearDoes: { action: "attack", aim: "speed" },
  };
  expect(duel({ ...setup, maxTurns: 1, dice: { gunsRoll: [-4], survivalRoll: [roll] } }).finish()["heroOut.Ann"]).toBe(
    out,
  );
});

test.each([
  [-1, 100],
  [0, 75],
  [1, 50],
  [2, 25],
  [3, 0],
])("F17: after a Guns roll of %i, a Fair hull yields %i", (roll, plunder) => {
  expect(
    duel({ does: { action: "attack" }, bearDoes: { action: "strike" }, dice: { gunsRoll: [roll] } }).finish()[
      "plunder.Red"
    ],
  ).toBe(plunder);
});

test("F15: a round in which an enemy in range is sunk is not a whole round out of range", () => {
  const houseRules = {
    closes: { on: "turnStart", if: "turn == 1 and self == Cub", do: ["range = cannon", "self.fate = sunk"] },
  };
  const setup = {
    does: { flee: true },
    rules: { startRange: "out" },
    blue: { ships: { Bear: {}, Cub: { tactics: -1 } } },
    houseRules,
  };
  expect([1, 2].map((turns) => after(turns, setup).hawk.lead)).toEqual([0, 1]);
});
