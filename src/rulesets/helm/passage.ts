// Sails to a place: tries each heading and run, and keeps the one after which the rest of the way is quickest.
import { Edge } from "../../ruleset.ts";
import { whole } from "../common/whole.ts";
import { turnedOn, wholeStrides } from "../geometry/lattice.ts";
import { freeRun, lookOut, mayEndAt, TOUCHING_SLACK } from "./lookout.ts";
import {
  BLOCKED,
  hasStillShips,
  isBlocked,
  layOutRoutes,
  MOVE,
  NEVER,
  route,
  speedOf,
  timeOfLegs,
  timeToGo,
  timeToTurn,
} from "./routes.ts";
import { isOnSea } from "./sea.ts";
import { type Bound, FULL_SAIL, type Plan, type Seamanship, type Vessel } from "./seamanship.ts";

/** The time lost by a run that ends against another ship. */
const DELAY = 2 * MOVE;
/** Within this many clearances of the mark, a ship edges in among any others. */
const CROWD = 3.5;
/** In moves. */
const LONGEST_DETOUR = 8;

const best = { time: NEVER };

/** Plans a move towards (x, y). The passage also ends on entering `zone`, or on leaving by the plan's `exit`. */
export function planPassage<Ship extends Vessel>(
  game: Seamanship<Ship>,
  plan: Plan,
  ship: Ship,
  x: number,
  y: number,
  zone: Bound | null,
): void {
  const { lattice } = game;
  const longest = layOutRoutes(game, ship, x, y, plan.exit !== Edge.none);
  lookOut(game, ship, longest + game.clearance());
  best.time = NEVER;
  plan.turn = 0;
  plan.run = 0;
  const towards = lattice.starboardBy(ship.course, x - ship.x, y - ship.y) < 0 ? -1 : 1;
  tryHeading(game, plan, ship, zone, 0);
  for (let steps = 1; steps <= lattice.headings / 2; steps++) {
    tryHeading(game, plan, ship, zone, steps * towards);
    tryHeading(game, plan, ship, zone, 0 - steps * towards);
  }
  for (let moves = 2; moves <= LONGEST_DETOUR && hasStillShips() && best.time >= BLOCKED; moves++) {
    for (let turn = 1 - lattice.headings / 2; turn <= lattice.headings / 2; turn++)
      tryDetour(game, plan, ship, turn * towards, moves);
  }
}

/** A heading that is further round than the ship can turn is tried too. If that is best, it turns where it lies. */
function tryHeading<Ship extends Vessel>(
  game: Seamanship<Ship>,
  plan: Plan,
  ship: Ship,
  zone: Bound | null,
  turn: number,
): void {
  const { lattice } = game;
  const heading = turnedOn(lattice, ship.course, turn);
  const speed = speedOf(heading);
  if (speed === 0 || timeToTurn(Math.abs(turn)) >= best.time) return;
  const hasRoute = timeOfLegs(game, ship.x, ship.y, heading) < NEVER;
  const leg = hasRoute ? route.firstLeg : 0;
  // With no leg to end, a ship that a house rule has made faster may as well use the speed.
  tryRun(game, plan, ship, zone, turn, speed, plan.exit === Edge.none ? Math.max(leg, speed) : FULL_SAIL);
  if (leg > 0 && leg < speed) tryRun(game, plan, ship, zone, turn, leg, leg);
  const easy = wholeStrides(lattice, speed / 2);
  if (easy > 0) tryRun(game, plan, ship, zone, turn, easy, easy);
}

function tryRun<Ship extends Vessel>(
  game: Seamanship<Ship>,
  plan: Plan,
  ship: Ship,
  zone: Bound | null,
  turn: number,
  length: number,
  wanted: number,
): void {
  const { lattice } = game;
  const heading = turnedOn(lattice, ship.course, turn);
  const seaRoom = length + Math.max(lattice.stride, whole(game.clearance() / 2));
  const free = freeRun(game, heading, seaRoom);
  const run = Math.min(length, free);
  const x = ship.x + lattice.runX(heading, run);
  const y = ship.y + lattice.runY(heading, run);
  if (4 * run < length || !mayEndAt(game, plan.exit, x, y)) return;
  const range = lattice.range(route.x - x, route.y - y);
  const isThere = range <= TOUCHING_SLACK || !isOnSea(game.sea, x, y) || zone?.contains(x, y);
  const delay = free < seaRoom && range > CROWD * game.clearance() ? DELAY : 0;
  const afterwards = isThere ? 0 : timeToGo(game, x, y, heading) + delay;
  keepIfQuickest(plan, turn, wanted, afterwards);
}

/** Where every route is blocked, as by a boom of hulks, the ship stands off on one heading for several moves first. */
function tryDetour<Ship extends Vessel>(
  game: Seamanship<Ship>,
  plan: Plan,
  ship: Ship,
  turn: number,
  moves: number,
): void {
  const { lattice } = game;
  const heading = turnedOn(lattice, ship.course, turn);
  const speed = speedOf(heading);
  const x = ship.x + lattice.runX(heading, moves * speed);
  const y = ship.y + lattice.runY(heading, moves * speed);
  if (speed === 0 || !isOnSea(game.sea, x, y) || isBlocked(game, ship.x, ship.y, heading, moves * speed)) return;
  if (freeRun(game, heading, speed) < speed) return;
  keepIfQuickest(plan, turn, speed, (moves - 1) * MOVE + timeToGo(game, x, y, heading));
}

function keepIfQuickest(plan: Plan, turn: number, wanted: number, afterwards: number): void {
  const time = timeToTurn(Math.abs(turn)) + afterwards;
  if (time >= best.time) return;
  best.time = time;
  plan.turn = Math.max(0 - route.turns, Math.min(route.turns, turn));
  plan.run = plan.turn === turn ? wanted : 0;
}
