import hex from "../../../src/rulesets/blank/hex.ts";
import open from "../../../src/rulesets/blank/open.ts";
import { stageBattle } from "../../../src/testing.ts";

export const GAMES = { hex, open };
export const KINDS = ["hex", "open"];

export const moving = (distance, more = {}) => ({
  phase: "movement",
  each: "ships",
  do: { move: { turns: 1, distance } },
  ...more,
});

export const SAILS = { speed: { inIrons: 0, beating: 1, beam: 3, quarter: 4, running: 2 } };

/** A ship with an order. */
export const ship = (at, heading, helm = "hold", more = {}) => ({ at, heading, policy: { helm }, ...more });

/** Stages a battle on a map of 30 by 30. Unless told otherwise, Blue has one ship at anchor in a corner. */
export function table(kind, { map, red, blue = { Bear: ship([0, 0], "S", "anchor") }, dice, unscripted, ...rest }) {
  const scenario = {
    map: { kind, size: [30, 30], ...map },
    fields: { hull: { default: 10, track: true, atZero: "sunk" }, speed: { default: 3 } },
    turn: [moving("self.speed")],
    sides: { Red: { ships: red }, Blue: { ships: blue } },
    ...rest,
  };
  const stage = stageBattle(GAMES[kind], scenario, { dice, unscripted });
  const moves = () => stage.events().filter(({ kind: what, text }) => what === "note" && / (holds|turns) /.test(text));
  const [column, row] = kind === "hex" ? [87, 100] : [100, 100];
  return {
    ...stage,
    /** Where a ship is, as a scenario would write it. */
    at(name) {
      const { x, y } = stage.ship(name);
      return [x / column, kind === "hex" ? Math.floor(y / row) : y / row];
    },
    moves: () => moves().map(({ text }) => text),
    play(turns) {
      for (let turn = 0; turn < turns && !stage.battle.isOver(); turn++) stage.playTurn();
    },
  };
}

/** The conditions, each about Hawk and its target, that don't hold in the first turn, after some effects. */
export function failing(kind, setting, conditions, effects = []) {
  const say = conditions.map((condition) => ({ if: `self == Hawk and not (${condition})`, do: { say: condition } }));
  const turn = [
    ...(effects.length > 0 ? [{ phase: "change", each: "ships", if: "self == Hawk", do: effects }] : []),
    { phase: "look", each: "ships", do: [...say, { say: "looked" }] },
  ];
  const stage = table(kind, { ...setting, turn });
  stage.playTurn();
  const said = stage.events().map(({ text }) => text);
  return [...conditions.filter((text) => said.includes(text)), ...(said.includes("looked") ? [] : ["nobody looked"])];
}
