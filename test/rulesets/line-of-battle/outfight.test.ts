import { expect, test } from "vitest";
import { Arc, distance } from "../../../src/rulesets/geometry/plane.ts";
import { arcTo } from "../../../src/rulesets/geometry/ships.ts";
import { afterTurns, duel, inches, shot } from "./duel.ts";

const dice = { tackRoll: { always: 6 }, fireRoll: { always: 2 } };
const outfight = { helm: "outfight", fire: true };

test.each([[[20, 30]], [[34, 24]], [[12, 10]]])("outfight works round to rake a moored ship, from %o", (at) => {
  const { hawk, bear } = afterTurns(16, { hawk: { at }, does: outfight, dice });
  expect([Arc.bow, Arc.stern]).toContain(arcTo(bear, hawk));
  expect(hawk.side.rakes).toBeGreaterThan(5);
});

test("outfight keeps long guns beyond the reach of moored carronades", () => {
  const { hawk, bear, playTurn } = duel({
    hawk: { at: [20, 10] },
    bear: { gunClass: "D", arcs: "allRound", broadside: 12 },
    rules: { rangeModifiers: { D: { pointBlank: 4, short: 2 } } },
    does: outfight,
    dice,
  });
  for (let turn = 0; turn < 10; turn++) {
    playTurn();
    expect(distance(hawk, bear)).toBeGreaterThan(600);
  }
  expect(hawk.shots).toBeGreaterThan(7);
});

test("outfight finds its way out of a pocket of hulks, to a shot that none masks", () => {
  const pocket = [
    [21, 20],
    [20, 21],
    [21, 21],
    [20, 19],
    [21, 19],
  ];
  const red = Object.fromEntries(pocket.map((at, i) => [`Hulk${i}`, { at }]));
  const houseRules = { hulks: { on: "battleStart", do: Object.keys(red).map((name) => `${name}.fate = struck`) } };
  const setup = { red, houseRules, bear: { at: [34, 20] }, rules: { masking: true }, does: outfight, dice };
  const { hawk, bear } = afterTurns(16, setup);
  expect([distance(hawk, bear) < 1200, hawk.shots > 5]).toEqual([true, true]);
});

test("outfight lies still while there is no enemy on the table", () => {
  expect(inches(afterTurns(2, { bear: { arrives: 5 }, does: outfight }).hawk)).toEqual([20, 20]);
});

test.each([
  // At +3, 11 throws in 36 take 1, 7 take 2, and 3 take 3.
  [{}, 94],
  [{ rate: 3 }, 28],
])("expectedDamage against %o is %i hundredths", (bear, hundredths) => {
  const houseRules = { read: { on: "attacked", do: "self.crew = expectedDamage" } };
  expect(shot([1, 2], { bear, houseRules }).hawk.crew).toBe(hundredths);
});

test("in the revised game, a 74's rr takes a gun and 2 Hull from a frigate, and a double that scores rrHull is a critical", () => {
  const setup = { include: ["line-of-battle-revised"], hawk: { rate: 3 } };
  const { bear } = shot([4, 5], setup);
  expect([bear.broadside, bear.hull]).toEqual([5, 4]);
  const { hawk } = shot([6, 6], { ...setup, dice: { criticalRoll: [3] } });
  expect(hawk.side.criticals).toBe(1);
});
