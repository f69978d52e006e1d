import { moving, SAILS } from "./table.ts";

const fire = {
  phase: "gunnery",
  each: "ships",
  simultaneous: true,
  if: "bears and range <= 6",
  do: "target.hull -= hits(4d6, if raking then 4 else 5)",
};

/** A duel of like ships. `movement` says whether it is simultaneous, or its order. */
export const mirror = (kind, movement, [red, blue] = [{}, {}]) => ({
  name: `A mirror match, ${kind}`,
  ruleset: "blank",
  maxTurns: 20,
  map: { kind, size: [31, 30], wind: "N" },
  fields: { hull: { default: 4, track: true, atZero: "struck" } },
  tables: SAILS,
  turn: [moving("speed[self.pointOfSail]", movement), fire],
  houseRules: { crash: { on: "collided", do: "self.hull -= 1" } },
  sides: { Red: { ships: { Hawk: red } }, Blue: { ships: { Bear: blue } } },
});

/** It uses all that a map has. */
export function convoy(kind) {
  const game = mirror(kind, { simultaneous: true });
  const dash = {
    phase: "dash",
    each: "ships",
    order: { highest: "d6" },
    do: { move: { turns: 2, distance: "d3 - 1" } },
  };
  return {
    ...game,
    name: `A convoy, ${kind}`,
    maxTurns: 7,
    map: { kind, size: [16, 14], wind: "W" },
    turn: [...game.turn, dash],
    zones: { bay: { at: [12, 4], radius: 2 } },
    houseRules: {
      ...game.houseRules,
      veer: { on: "roundEnd", do: "wind += d3 - 2" },
      current: { on: "turnEnd", if: "d6 == 1", do: ["self.x += 1", "self.y -= 1"] },
    },
    victory: { points: "count(side.ships, it.in(bay) or it.exit == E) + side.fighting", playOn: true },
    sides: {
      Red: {
        ships: {
          Cog: { destination: "bay", policy: { helm: "makeFor" } },
          Hoy: { destination: "E", policy: { helm: "makeFor" } },
          Hawk: { policy: { helm: "keepStation" } },
        },
      },
      Blue: {
        ships: { Fort: { at: [14, 8], fixed: true, arcs: "allRound" }, Bear: { count: 2, at: [8, 12], arrives: "d3" } },
      },
    },
  };
}
