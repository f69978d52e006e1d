// The few enemies that a ship reckons with in one move, and the fire that it could trade with them.
import { missing } from "../../common/missing.ts";
import { whole } from "../../common/whole.ts";
import { INCH, squaredDistance, starboardBy } from "../../geometry/plane.ts";
import { Helm } from "../../helm/words.ts";
import { isMaskedFrom } from "../arcs.ts";
import { type Ship, vocabulary } from "../vocabulary.ts";
import { addStayingPut, listMoves, type Move, type Moves, moveAt, newMoves } from "./moves.ts";
import { newProspects, type Prospects, prospectOf, strengthOf, weighProspects } from "./prospects.ts";

const { rules } = vocabulary;

const MOST_FOES = 3;
/** An enemy this many inches out of reach could be in reach after its move. */
const BEYOND_REACH = 4;
/** The percentage of an enemy's fire that is expected when a friend is nearer to it. */
const WHEN_SCREENED = 40;
const MOST_WEIGHT = 2;
/** The share of an enemy's reply that is taken to be its best, and not an average one. */
const SKILL = 0.75;

interface Foe {
  ship: Ship | null;
  /** Where it could be after its next move. */
  readonly replies: Moves;
  readonly ourFire: Prospects;
  readonly itsFire: Prospects;
  /** The percentage at which its fire counts against ours. */
  weight: number;
}

// A battle makes no objects, so `sightFoes` fills these in afresh for each move.
const foes: Foe[] = Array.from({ length: MOST_FOES }, () => ({
  ship: null,
  replies: newMoves(2),
  ourFire: newProspects(),
  itsFire: newProspects(),
  weight: 0,
}));
const sighted = { count: 0 };

/** The foes are the target, and the nearest others. */
export function sightFoes(ship: Ship, target: Ship): void {
  sighted.count = 0;
  for (let enemy: Ship | null = target; enemy !== null; enemy = nextFoe(ship)) addFoe(ship, enemy);
}

function nextFoe(ship: Ship): Ship | null {
  if (sighted.count === MOST_FOES) return null;
  const horizon = (rules.rangeBands.long + BEYOND_REACH) * INCH;
  let least = horizon * horizon;
  let nearest: Ship | null = null;
  for (const enemy of ship.enemies) {
    if (!enemy.fighting || squaredDistance(ship, enemy) >= least || isSighted(enemy)) continue;
    least = squaredDistance(ship, enemy);
    nearest = enemy;
  }
  return nearest;
}

function isSighted(enemy: Ship): boolean {
  for (let i = 0; i < sighted.count; i++) if (foes[i]?.ship === enemy) return true;
  return false;
}

export function liesStill(ship: Ship): boolean {
  return ship.helm === Helm.anchor || ship.grappled !== null || ship.rigging === 0;
}

function addFoe(ship: Ship, enemy: Ship): void {
  const foe = foes[sighted.count++] ?? missing();
  foe.ship = enemy;
  weighProspects(foe.ourFire, ship, enemy);
  weighProspects(foe.itsFire, enemy, ship);
  foe.replies.count = 0;
  if (!liesStill(enemy)) listMoves(foe.replies, enemy, enemy, 1);
  if (foe.replies.count === 0) addStayingPut(foe.replies, enemy);
  // Each ship's fire counts in proportion to its own strength. If not, the weaker would find every fight bad, and run.
  const odds = Math.min(MOST_WEIGHT, strengthOf(ship, enemy) / strengthOf(enemy, ship));
  foe.weight = whole(odds * (isScreened(ship, enemy) ? WHEN_SCREENED : 100));
}

function isScreened(ship: Ship, enemy: Ship): boolean {
  const ours = squaredDistance(ship, enemy);
  return ship.side.ships.some((friend) => friend.fighting && squaredDistance(friend, enemy) < ours);
}

/** What the ship's two broadsides could do to the foes, as they lie, at the end of this move. */
export function fireFrom(ship: Ship, move: Move): number {
  let port = 0;
  let starboard = 0;
  for (let i = 0; i < sighted.count; i++) {
    const foe = foes[i] ?? missing();
    const enemy = foe.ship ?? missing();
    const shot = prospectOf(foe.ourFire, ship, move, enemy, enemy);
    if (shot === 0 || isMaskedFrom(move, ship, enemy)) continue;
    if (starboardBy(move.course, enemy.x - move.x, enemy.y - move.y) < 0) port = Math.max(port, shot);
    else starboard = Math.max(starboard, shot);
  }
  return port + starboard;
}

/** What the foes could do to it there, after their own moves. */
export function replyTo(ship: Ship, move: Move): number {
  let sum = 0;
  for (let i = 0; i < sighted.count; i++) {
    const foe = foes[i] ?? missing();
    const { replies } = foe;
    let best = 0;
    let total = 0;
    for (let reply = 0; reply < replies.count; reply++) {
      const shot = prospectOf(foe.itsFire, foe.ship ?? missing(), moveAt(replies, reply), ship, move);
      best = Math.max(best, shot);
      total += shot;
    }
    sum += (foe.weight / 100) * (SKILL * best + ((1 - SKILL) * total) / Math.max(1, replies.count));
  }
  return sum;
}
