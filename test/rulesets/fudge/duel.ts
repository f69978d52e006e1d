import fudge from "../../../src/rulesets/fudge/index.ts";
import { stage } from "../../support/stage.ts";

const IDLE = { flee: false, risk: false, resist: true, aim: "hull", assist: "none", mend: [], action: "wait" };

/**
 * Hawk against Bear at cannon range, with no weather gauge. Both wait unless `does` gives them a policy. Hawk's
 * captain is the better, and Tactics rolls are 0 unless scripted, so Hawk goes first.
 */
export function duel({
  hawk = {},
  bear = {},
  does = {},
  bearDoes = {},
  rules = {},
  dice = {},
  blue = {},
  ...rest
} = {}) {
  const staged = stage(
    fudge,
    {
      rules: { startRange: "cannon", gaugeEvery: 0, ...rules },
      sides: {
        Red: { policy: { ...IDLE, ...does }, ships: { Hawk: { tactics: "Good", ...hawk } } },
        Blue: { policy: { ...IDLE, ...bearDoes }, ships: { Bear: bear }, ...blue },
      },
      ...rest,
    },
    { dice: { tacticsRoll: { always: 0 }, ...dice } },
  );
  return { ...staged, hawk: staged.ship("Hawk"), bear: staged.ship("Bear") };
}
