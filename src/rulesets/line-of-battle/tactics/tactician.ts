// The order `outfight`. A move is worth the shots that it gives, less the enemy's reply, plus the best shot that could
// follow it. Worth is expected damage. The weights were tuned by playing the order against other policies and itself.
import { Edge } from "../../../ruleset.ts";
import { aheadBy, distance, INCH, isWithin, runX, runY, starboardBy } from "../../geometry/plane.ts";
import { freeRun, lookOut } from "../../helm/lookout.ts";
import { planPassage } from "../../helm/passage.ts";
import type { Plan } from "../../helm/seamanship.ts";
import { isRaking } from "../arcs.ts";
import { seamanship } from "../seamanship.ts";
import { type Ship, vocabulary } from "../vocabulary.ts";
import { Arcs, Band } from "../words.ts";
import { fireFrom, liesStill, replyTo, sightFoes } from "./foes.ts";
import { addStayingPut, listMoves, type Move, moveAt, newMoves } from "./moves.ts";
import { expectedDamage, strengthOf } from "./prospects.ts";

const { battle, rules } = vocabulary;

/** What the reply and the ship's own next shot count for, even when the cards say that the other will come first. */
const LEAST_FEAR = 0.15;
const LEAST_HOPE = 0.07;
const HOPE = 0.9;

// These are shares of the ship's strength.
/** For each inch still to be closed. It is what brings on a fight, so it grows by as much again every `PATIENCE` turns. */
const PER_INCH_OFF = 0.012;
const PATIENCE = 15;
/** How much more it counts for a ship that is `outranged`. */
const HASTE = 8;
const TACKING = 0.05;
const FOULING = 0.08;
/** A ship that is stopped must turn, or it would never get round. */
const STUCK_WITHOUT_TURNING = 0.3;

/** Heading straight for the target is as good as being this much nearer. */
const HEADWAY = 2 * INCH;
/** A ship that lies still can be raked at leisure. Each inch from the line of its keel counts as this many to be closed. */
const OFF_HER_KEEL = 4;
const NO_MOVE = -1_000_000_000;

// A battle makes no objects, so these are filled in afresh for each move.
const moves = newMoves(4);
const nextMoves = newMoves(2);
const plan: Plan = { turn: 0, run: 0, exit: Edge.none };

export function outfight(ship: Ship, target: Ship): Readonly<Plan> {
  const towards = starboardBy(ship.course, target.x - ship.x, target.y - ship.y) < 0 ? -1 : 1;
  sightFoes(ship, target);
  listMoves(moves, ship, ship, towards);
  const isClose = isWithin(ship, target, rules.rangeBands.short * INCH);
  // It stops only to go on raking a ship that lies still. Otherwise it keeps way on, as a sailing ship would.
  if (isClose && liesStill(target) && isRaking(ship, target) && ship.course !== battle.wind) addStayingPut(moves, ship);
  let longest = 0;
  for (let i = 0; i < moves.count; i++) longest = Math.max(longest, moveAt(moves, i).run);
  lookOut(seamanship, ship, longest);

  // If every run would leave the sea, it turns where it lies.
  plan.turn = ship.wheelShot ? 0 : towards;
  plan.run = 0;
  const strength = strengthOf(ship, target);
  const perInchOff = strength * PER_INCH_OFF * (1 + battle.turn / PATIENCE + HASTE * outranged(ship, target));
  const fear = LEAST_FEAR + 1 - chanceOfNextMove(ship);
  let best = NO_MOVE;
  let isHemmedIn = false;
  let hasShot = false;
  for (let i = 0; i < moves.count; i++) {
    const move = moveAt(moves, i);
    const mishap = stopShort(ship, move);
    const fire = fireFrom(ship, move);
    isHemmedIn ||= mishap >= FOULING;
    hasShot ||= fire > 0;
    const worth = fire - fear * replyTo(ship, move) + nextWorth(ship, target, move, perInchOff) - strength * mishap;
    if (worth <= best) continue;
    best = worth;
    plan.turn = move.turn;
    plan.run = move.run;
  }
  // Two moves ahead are too few to find a way out from among hulks.
  if (isHemmedIn && !hasShot && !isClose) {
    planPassage(seamanship, plan, ship, target.x, target.y, null);
  }
  return plan;
}

/** How much better the enemy's guns serve it at medium range than ours serve us, each as a share of its strength. */
function outranged(ship: Ship, target: Ship): number {
  const ours = expectedDamage(ship, target, Band.medium, true) / strengthOf(ship, target);
  return Math.max(0, expectedDamage(target, ship, Band.medium, true) / strengthOf(target, ship) - ours);
}

/** That the ship's side has an action phase before the enemy does. A player counts the cards too. */
function chanceOfNextMove({ side }: Ship): number {
  const left = side.actionsLeft + side.enemy.actionsLeft;
  return left === 0 ? 0.5 : side.actionsLeft / left;
}

/** Ends a move where another ship would stop it. Gives what that, or the risk of a tack, counts against it. */
function stopShort(ship: Ship, move: Move): number {
  if (move.run === 0) return move.turn === 0 ? 0 : TACKING;
  const run = freeRun(seamanship, move.course, move.run);
  if (run === move.run) return 0;
  move.x = ship.x + runX(move.course, run);
  move.y = ship.y + runY(move.course, run);
  return move.turn === 0 && 4 * run < move.run ? STUCK_WITHOUT_TURNING : FOULING;
}

/** The worth of the best move after this one, if the enemy lay still. */
function nextWorth(ship: Ship, target: Ship, move: Move, perInchOff: number): number {
  const hope = LEAST_HOPE + HOPE * chanceOfNextMove(ship);
  const closeAction = (rules.rangeBands.short - 1) * INCH;
  const isSittingDuck = liesStill(target) && target.arcs !== Arcs.allRound;
  listMoves(nextMoves, ship, move, 1);
  let best = NO_MOVE / 2;
  for (let i = 0; i < nextMoves.count; i++) {
    const next = moveAt(nextMoves, i);
    const range = distance(next, target);
    const closing = aheadBy(next.course, target.x - next.x, target.y - next.y) / (range + 1);
    const offKeel = isSittingDuck ? Math.abs(starboardBy(target.course, next.x - target.x, next.y - target.y)) : 0;
    const gap = Math.max(0, range - HEADWAY * closing - closeAction) + OFF_HER_KEEL * offKeel;
    best = Math.max(best, hope * fireFrom(ship, next) - (perInchOff * gap) / INCH);
  }
  return best;
}
