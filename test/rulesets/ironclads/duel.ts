import ironclads from "../../../src/rulesets/ironclads/index.ts";
import { stage } from "../../support/stage.ts";

const IDLE = { order: "stop", load: "shot", sendBoarders: false, riskShoals: true };
export const PLAIN = { hull: 100, crew: 100, speed: 6, captain: "average", crewQuality: "average" };

/**
 * Hawk, heading east, is 5 inches from the port beam of Bear, heading north. Neither has a gun, and both lie still
 * unless `does` gives them a policy. Morale checks pass unless they are scripted.
 */
export function duel({ hawk = {}, bear = {}, does = {}, bearDoes = {}, red = {}, blue = {}, dice = {}, ...rest } = {}) {
  const staged = stage(
    ironclads,
    {
      sides: {
        Red: {
          policy: { ...IDLE, ...does },
          ships: { Hawk: { ...PLAIN, at: [10, 10], heading: "E", ...hawk }, ...red },
        },
        Blue: {
          policy: { ...IDLE, ...bearDoes },
          ships: { Bear: { ...PLAIN, at: [15, 10], heading: "N", ...bear }, ...blue },
        },
      },
      ...rest,
    },
    { dice: { moraleRoll: { always: 10 }, ...dice } },
  );
  const rolls = () => staged.events().filter((event) => event.roll !== undefined);
  const totals = (name) => rolls().flatMap(({ roll }) => (roll.name === name ? [roll.total] : []));
  return { ...staged, hawk: staged.ship("Hawk"), bear: staged.ship("Bear"), rolls, totals };
}

export function after(turns, setup) {
  const staged = duel(setup);
  for (let turn = 0; turn < turns; turn++) staged.playTurn();
  return staged;
}

/** House rules that do these things to Hawk at the start of the first turn, or of every turn. */
export const toHawk = (effects, when = "turn == 1") => ({
  setUp: { on: "turnStart", if: `self == Hawk and ${when}`, do: effects },
});

export const turret = (fields = {}) => [{ size: 8, arc: "turret", ...fields }];
export const shoalAt = (x, depth = 6) => ({ shoals: [{ x, y: 0, width: 2, height: 20, depth }] });
