import lineOfBattle from "../../../src/rulesets/line-of-battle/index.ts";
import { stage } from "../../support/stage.ts";

const IDLE = { helm: "anchor", fire: false, aim: "hull", board: false, mend: "none", strike: false };
const PLAIN = { rate: 5, broadside: 6, hull: 6, crew: 8, gunClass: "B", heading: "E" };

/**
 * Hawk, 4 inches north of Bear, both heading east in a north wind. Both lie idle unless given a policy. A side has two
 * cards, so a turn is Red's command phase and one action phase, then Blue's. There is no first-broadside bonus.
 */
export function duel({
  hawk = {},
  bear = {},
  does = {},
  bearDoes = {},
  red = {},
  blue = {},
  rules = {},
  dice = {},
  ...rest
} = {}) {
  const staged = stage(
    lineOfBattle,
    {
      rules: { cards: 2, firstBroadside: 0, ...rules },
      sides: {
        Red: { policy: { ...IDLE, ...does }, ships: { Hawk: { ...PLAIN, at: [20, 20], ...hawk }, ...red } },
        Blue: { policy: { ...IDLE, ...bearDoes }, ships: { Bear: { ...PLAIN, at: [20, 24], ...bear }, ...blue } },
      },
      ...rest,
    },
    { dice: { cardRoll: { always: 1 }, ...dice } },
  );
  return { ...staged, hawk: staged.ship("Hawk"), bear: staged.ship("Bear") };
}

export function afterTurns(turns, setup) {
  const staged = duel(setup);
  for (let turn = 0; turn < turns; turn++) staged.playTurn();
  return staged;
}

/** Hawk fires once, and the dice show `faces`. `score` is what it added to them, if it fired. */
export function shot(faces, { does = {}, dice = {}, ...setup } = {}) {
  const staged = afterTurns(1, {
    ...setup,
    does: { fire: true, ...does },
    dice: { fireRoll: faces === null ? [] : [faces], strikeRoll: { always: 6 }, ...dice },
  });
  const roll = staged.events().find((event) => event.roll?.name === "fireRoll")?.roll;
  return { ...staged, score: roll && roll.total - roll.natural };
}

export const scoreOf = (setup) => shot([1, 2], setup).score;
export const inches = ({ x, y }) => [x / 100, y / 100];
export const south = (range) => ({ at: [20, 20 + range] });
