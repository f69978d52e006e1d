// One of the two captains in a skilled helm's reckoning: his moves, and what a blow of his is worth.
import { missing } from "../../common/missing.ts";
import { whole } from "../../common/whole.ts";
import { momentsSincePassing, NEVER } from "../../geometry/passing.ts";
import { arcOf, INCH, isBroadside } from "../../geometry/plane.ts";
import { firepower, grappleWorth, ramWorth, torpedoWorth, volley } from "../estimates.ts";
import { type Ship, vocabulary } from "../vocabulary.ts";
import { Order } from "../words.ts";
import { lengthOf } from "./handling.ts";
import { MOST_MOVES, type Move, type Moves, moveAt, noMoves } from "./moves.ts";

const { rules } = vocabulary;

/** What a captain's best blow is worth. Everything that a skilled helm weighs is on this scale. */
export const BEST_BLOW = 1000;
/** Volleys at up to this range are worked out only once for a move. */
const KEPT_RANGES = 32;
const ARCS = 4;
const UNKNOWN = -1;

/** It is made once and filled in afresh for each move, so that a battle makes no objects. */
export interface Captain extends Moves {
  order: number;
  /** The damage that is worth `BEST_BLOW`. */
  scale: number;
  /** By range and arc. */
  volleys: Int32Array;
  /** What each of his moves is worth against each of the other captain's. */
  payoffs: Int32Array;
}

export function newCaptain(): Captain {
  const { count, list } = noMoves();
  const volleys = new Int32Array(ARCS * KEPT_RANGES);
  return { count, list, order: 0, scale: 1, volleys, payoffs: new Int32Array(MOST_MOVES * MOST_MOVES) };
}

export function brief(captain: Captain, ship: Ship, target: Ship, order: number, speed: number): void {
  captain.order = order;
  captain.scale = Math.max(1, firepower(ship, target), contactWorth(order, ship, target, speed, false));
  captain.volleys.fill(UNKNOWN);
}

function contactWorth(order: number, ship: Ship, target: Ship, way: number, isEndOn: boolean): number {
  if (order === Order.ram) return ramWorth(ship, target, way, isEndOn);
  if (order === Order.torpedo) return torpedoWorth(ship, target);
  return order === Order.board ? grappleWorth(ship, target) : 0;
}

export function scaled(captain: Captain, damage: number): number {
  return whole((damage * BEST_BLOW) / captain.scale);
}

/** What a ship would do to its target, on the way and with its guns afterwards, if the two made these moves. */
export function blow(captain: Captain, ship: Ship, target: Ship, move: Move, reply: Move, inches: number): number {
  const fire = fireWorth(captain, ship, target, arcOf(move.course, reply.x - move.x, reply.y - move.y), inches);
  const { order } = captain;
  if (order === Order.engage || move.way === 0 || !comesInReach(move, reply, order)) return fire;
  const isEndOn = !isBroadside(arcOf(reply.course, move.stepEast, move.stepSouth));
  return fire + scaled(captain, contactWorth(order, ship, target, move.way, isEndOn));
}

function comesInReach(move: Move, reply: Move, order: number): boolean {
  const reach = rules.contactRange * INCH;
  const east = move.stepEast - reply.stepEast;
  const south = move.stepSouth - reply.stepSouth;
  // Most moves pass far wide. Ruling them out first also keeps the numbers small enough for WebAssembly.
  if (Math.abs((reply.x - move.x) * south - (reply.y - move.y) * east) > reach * lengthOf(east, south)) return false;
  return momentsSincePassing(move, reply, reach, order !== Order.board) !== NEVER;
}

function fireWorth(captain: Captain, ship: Ship, target: Ship, arc: number, inches: number): number {
  const at = inches * ARCS + arc;
  const known = inches < KEPT_RANGES ? (captain.volleys[at] ?? missing()) : UNKNOWN;
  if (known !== UNKNOWN) return known;
  const worth = scaled(captain, volley(ship, target, arc, inches));
  if (inches < KEPT_RANGES) captain.volleys[at] = worth;
  return worth;
}

export function setPayoff(captain: Captain, move: number, reply: number, worth: number): void {
  captain.payoffs[reply * MOST_MOVES + move] = worth;
}

/** He learns that the other captain has made a move, so many times. */
export function observe(captain: Captain, reply: number, times: number): void {
  for (let i = 0; i < captain.count; i++) {
    moveAt(captain, i).total += times * (captain.payoffs[reply * MOST_MOVES + i] ?? missing());
  }
}

/** The move that would have done best against all that he has observed. */
export function bestMove(captain: Captain): number {
  let best = 0;
  for (let i = 1; i < captain.count; i++) if (moveAt(captain, i).total > moveAt(captain, best).total) best = i;
  return best;
}
