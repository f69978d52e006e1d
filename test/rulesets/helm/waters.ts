import { Edge } from "../../../src/ruleset.ts";
import { arcOn, keelLimit } from "../../../src/rulesets/geometry/arcs.ts";
import { HEXES, hexX, hexY } from "../../../src/rulesets/geometry/hexes.ts";
import { OPEN_TABLE, stepsBetween, turnedOn } from "../../../src/rulesets/geometry/lattice.ts";
import { isBroadside } from "../../../src/rulesets/geometry/plane.ts";
import { planMove } from "../../../src/rulesets/helm/helmsman.ts";
import { runOf } from "../../../src/rulesets/helm/lookout.ts";
import { edgeBeyond } from "../../../src/rulesets/helm/sea.ts";
import { NO_SHOT, NO_WIND } from "../../../src/rulesets/helm/seamanship.ts";
import { Helm } from "../../../src/rulesets/helm/words.ts";

export const SIZE = 30;
const ends = { bow: keelLimit(30), stern: keelLimit(30) };

/** The least that a game needs to use the helmsman: a map of 31 by 31, and ships that turn and then sail. */
export function waters({ hexes, wind = NO_WIND, turns = 1, speeds = hexes ? [0, 1, 3, 2] : [0, 1, 3, 4, 2] }) {
  const lattice = hexes ? HEXES : OPEN_TABLE;
  const place = ([x, y]) => (hexes ? { x: hexX(x), y: hexY(x, y) } : { x: 100 * x, y: 100 * y });
  const ships = [];
  const sides = [{ fighting: 2 }, { fighting: 2 }];
  const bears = (_, heading, dx, dy) => isBroadside(arcOn(lattice, ends, heading, dx, dy));
  const game = {
    lattice,
    sea: { west: 0, north: 0, east: place([SIZE, 0]).x, south: place([1, SIZE]).y },
    paysOffInPlace: false,
    ships: () => ships,
    isOnTable: (ship) => ship.exit === Edge.none,
    effectsRun: () => 0,
    clearance: () => 100,
    wind: () => wind,
    turnsOf: () => turns,
    speedOn: (_, heading) => 100 * (wind === NO_WIND ? 3 : speeds[stepsBetween(lattice, heading, wind)]),
    paceOf: () => 300,
    bears,
    rakes: (target, dx, dy) => !bears(target, target.course, dx, dy),
    shotScore: (_, range, isRake) => (range > 1000 ? NO_SHOT : isRake ? 8 : 6),
    spacing: () => 200,
    canBeFollowed: () => true,
    standOff: (ship) => ship.standOff,
    stationOf: (ship) => ship.station,
    destinationOf: (ship) => ship.destination,
  };

  function add(at, course, order, more = {}) {
    const ship = { ...place(at), index: ships.length, course: course % lattice.headings, helm: Helm[order] };
    ships.push(Object.assign(ship, { side: sides[0], fighting: true, exit: Edge.none, standOff: 300, ...more }));
    return ship;
  }

  function move(ship, target = { fighting: false, x: 0, y: 0 }) {
    if (!ship.fighting) return;
    const plan = planMove(game, ship, target);
    if (Math.abs(plan.turn) > turns) throw new Error(`It turned ${plan.turn} steps.`);
    ship.course = turnedOn(lattice, ship.course, plan.turn);
    const run = runOf(game, ship, plan, ship.course, game.speedOn(ship, ship.course));
    if (run % lattice.stride !== 0) throw new Error(`It ran ${run} units.`);
    ship.x += lattice.runX(ship.course, run);
    ship.y += lattice.runY(ship.course, run);
    ship.exit = edgeBeyond(game.sea, ship.x, ship.y);
    ship.fighting = ship.exit === Edge.none;
  }

  return {
    game,
    add,
    move,
    enemy: (at, course = 0) => add(at, course, "anchor", { side: sides[1] }),
    point: (at) => ({ ...place(at), edge: Edge.none, halfWidth: 0, halfHeight: 0, radius: 0 }),
    range: (a, b) => lattice.range(b.x - a.x, b.y - a.y),
    bears: (ship, target) => bears(ship, ship.course, target.x - ship.x, target.y - ship.y),
    sail(moves, ship, target) {
      for (let i = 0; i < moves; i++) move(ship, target);
    },
  };
}
