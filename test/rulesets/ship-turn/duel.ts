import shipTurn from "../../../src/rulesets/ship-turn/index.ts";
import { stage } from "../../support/stage.ts";

const IDLE = {
  duties: ["helm", "rigging"],
  target: { lowest: "target.speed" },
  leavePost: false,
  action: "wait",
  aim: "hull",
  manoeuvre: "hold",
  strike: false,
};
export const GUNNERY = { duties: ["helm", "rigging", "guns"] };
export const sailors = (count, more = {}) => ({ role: "sailor", count, ...more });
export const HELMSMAN = { role: "helmsman" };
/** People 0 and 1 steer and rig, 2 and 3 serve the gun, and 4 and 5 are spare. */
export const CREW = [HELMSMAN, sailors(1), { role: "gunner" }, sailors(3)];
const PLAIN = { ac: 10, sailPoints: 20, buoyancy: 50, guns: [{ side: "pivot" }], crew: CREW };

/**
 * Hawk (Red) against Bear (Blue), engaged, with morale off. They do nothing but sail unless `does` or `bearDoes` says
 * so. Unless scripted, everyone has 4 hp a hit die, and Red and then Hawk win every initiative.
 */
export function duel({ hawk = {}, bear = {}, does = {}, bearDoes = {}, red = {}, blue = {}, ...more } = {}) {
  const { rules = {}, dice = {}, ...rest } = more;
  const fleet = (ships) => Object.fromEntries(Object.entries(ships).map(([name, own]) => [name, { ...PLAIN, ...own }]));
  const ships = 2 + Object.keys({ ...red, ...blue }).length;
  let sideRolls = 0;
  let shipRolls = 0;
  const roundInitiative = {
    get always() {
      return 6 - (sideRolls++ % 2);
    },
  };
  const gunInitiative = {
    get always() {
      return 6 - (shipRolls++ % ships);
    },
  };
  const staged = stage(
    shipTurn,
    {
      rules: { startRelation: "engaged", morale: 12, ...rules },
      sides: {
        Red: { policy: { ...IDLE, ...does }, ships: fleet({ Hawk: hawk, ...red }) },
        Blue: { policy: { ...IDLE, ...bearDoes }, ships: fleet({ Bear: bear, ...blue }) },
      },
      ...rest,
    },
    { dice: { hitDieRoll: { always: 4 }, roundInitiative, gunInitiative, ...dice } },
  );
  const [first, second] = [staged.ship("Hawk"), staged.ship("Bear")];
  return {
    ...staged,
    hawk: first,
    bear: second,
    pair: first.pairs[second.index],
    rolls: (name) => staged.events().filter((event) => event.roll?.name === name),
  };
}

/** `before` may change the staged battle before it is played. */
export function afterTurns(turns, setup, before = () => {}) {
  const staged = duel(setup);
  before(staged);
  for (let turn = 0; turn < turns; turn++) staged.playTurn();
  return staged;
}

export const afterTurn = (setup, before) => afterTurns(1, setup, before);
