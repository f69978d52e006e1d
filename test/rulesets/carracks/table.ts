import carracks from "../../../src/rulesets/carracks/index.ts";
import { stage } from "../../support/stage.ts";

const IDLE = {
  order: { lowest: "100 * self.y + self.x" },
  move: "hold",
  attack: false,
  extraDice: 0,
  reserve: 0,
  prizeCrew: false,
  cutFree: false,
  steady: 0,
};
const HULL = { aggression: 2, protection: 4, crew: 5 };

const fleet = (ships, more) =>
  Object.fromEntries(Object.entries({ ...ships, ...more }).map(([name, ship]) => [name, { ...HULL, ...ship }]));

/** A melee's dice for one ship: so many hits, then so many misses. */
export const faces = (hits, misses) => [...Array(hits).fill(6), ...Array(misses).fill(1)];

/**
 * Hawk at [4, 3] and Bear at [5, 3], bow to bow on open water, with a north wind and no archers. Nobody does anything
 * unless `does` or `bearDoes` says so. Hawk's side, Red, has the initiative in every turn unless it is scripted.
 */
export function table({
  hawk = {},
  bear = {},
  friends = {},
  foes = {},
  does = {},
  bearDoes = {},
  red = {},
  blue = {},
  rules = {},
  dice = {},
  houseRules = {},
  ...rest
} = {}) {
  const redFirst = { modify: "initiativeRoll", if: "side == Red", add: 1 };
  const staged = stage(
    carracks,
    {
      rules: { wind: "N", terrain: 0, ...rules },
      sides: {
        Red: { policy: { ...IDLE, ...does }, ships: fleet({ Hawk: { at: [4, 3], ...hawk } }, friends), ...red },
        Blue: { policy: { ...IDLE, ...bearDoes }, ships: fleet({ Bear: { at: [5, 3], ...bear } }, foes), ...blue },
      },
      houseRules: { ...(dice.initiativeRoll === undefined && { redFirst }), ...houseRules },
      ...rest,
    },
    { dice: { initiativeRoll: { always: 3 }, ...dice } },
  );
  const play = (turns = 1) => {
    for (let turn = 0; turn < turns; turn++) staged.playTurn();
    return tools;
  };
  const told = () => staged.events().map(({ text }) => text);
  const diceRolledBy = (name) =>
    staged.events().filter(({ ship, roll }) => ship === name && roll?.name === "meleeRoll").length;
  const tools = { ...staged, hawk: staged.ship("Hawk"), bear: staged.ship("Bear"), play, told, diceRolledBy };
  return tools;
}
