import { expect, test } from "vitest";
import lineOfBattle from "../../../src/rulesets/line-of-battle/index.ts";
import { stage } from "../../support/stage.ts";

test.each([
  [1, 10, 30],
  [2, 30, 10],
])("with a %i for the weather gauge, a replay opens with the ships at y = %i and %i", (face, hawk, bear) => {
  const sides = { Red: { ships: { Hawk: {} } }, Blue: { ships: { Bear: {} } } };
  const [first] = stage(lineOfBattle, { sides }, { dice: { gaugeRoll: [face] } }).events();
  expect(first.moves).toEqual([
    [0, { x: 20, y: hawk, heading: 90 }],
    [1, { x: 20, y: bear, heading: 90 }],
  ]);
});
