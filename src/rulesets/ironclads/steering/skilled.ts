// The skilled helm. Orders are plotted in secret, so it weighs each of its moves against each of the enemy's. Then it lets
// the two captains answer each other for a few rounds, which is fictitious play, and makes its move of the last round.
import { whole } from "../../common/whole.ts";
import { angleBetween } from "../../geometry/compass.ts";
import { liesAcross } from "../../geometry/masking.ts";
import { distance, headingTo, INCH, isWithin, runX, runY } from "../../geometry/plane.ts";
import { arcTo, inchesBetween } from "../../geometry/ships.ts";
import { volley } from "../estimates.ts";
import { MASKED_WITHIN } from "../guns.ts";
import { canBeTouched } from "../locking.ts";
import { MOST_GUESSES } from "../vocabulary/ship.ts";
import { type Ship, vocabulary } from "../vocabulary.ts";
import { isAfloat, isOnTable, isShoal, keepOnTable, speedOf } from "../waters.ts";
import { Nerve, Order } from "../words.ts";
import { BEST_BLOW, bestMove, blow, brief, newCaptain, observe, scaled, setPayoff } from "./captain.ts";
import { blindCourse, draughtToHeed, isBlind, makesContact } from "./handling.ts";
import { blankMove, listMoves, type Move, moveAt, runsThrough, setMove } from "./moves.ts";
import { steerInto } from "./passage.ts";
import { plainMove } from "./plain.ts";
import { distanceToGoal, firstHeading, SHOAL, setGoal } from "./route.ts";

const { battle, rules } = vocabulary;
const { standOff, caution, feint } = vocabulary.decisions;

// What a move is worth, beside the blows that it leads to. These were tuned by play, and are on the scale of `BEST_BLOW`.
/** For each inch from the range that was wanted. */
const ASTRAY = 30;
/** For each eighth of a circle by which a ship that means to ram, torpedo or grapple points wide. */
const WIDE = 40;
const COLLISION = 400;
/** For heading into an edge or a shoal. */
const CRAMPED = 60;
const MASKED = 400;
/** Fire to and from an enemy that is not the target counts for this percentage, since it is only guessed at. */
const OTHERS = 40;

/** The enemy is taken to be no more cautious than this, and to want this range in inches. */
const USUAL_CAUTION = 80;
const USUAL_RANGE = 2;
/** The rounds before those that `feint` chooses among. */
const OPENING_ROUNDS = 6;
/** A move counts once for being possible, and this many times for each round in which it is made. */
const ROUND = 10;
/** The obvious move counts this many times for each good guess. */
const HUNCH = 30;

/** Ships that end nearer than this are all but in collision. */
const TOO_NEAR = INCH;
/** The open water that a ship wants ahead of it. */
const ROOM_AHEAD = 3 * INCH;

const own = newCaptain();
const foe = newCaptain();
const bystander = blankMove();

export function steerSkilfully(ship: Ship, enemy: Ship, order: number, speed: number): void {
  const wanted = order === Order.engage ? standOff.decide(ship, enemy) : 0;
  const draught = draughtToHeed(ship, enemy);
  listMoves(own, ship, speed, draught);
  if (own.count === 0) {
    steerInto(ship, enemy, enemy.x, enemy.y, headingTo(ship, enemy), speed);
    return;
  }
  brief(own, ship, enemy, canBeTouched(enemy) ? order : Order.engage, speed);
  sizeUp(ship, enemy);
  setGoal(enemy.x, enemy.y, 0, 0, draught);
  const wariness = caution.decide(ship, enemy);
  for (let i = 0; i < own.count; i++) weigh(ship, enemy, i, wanted, wariness, draught);
  const { course, way } = moveAt(own, playOff(ship.goodGuesses, OPENING_ROUNDS + feint.decide(ship, enemy)));
  ship.plottedCourse = course;
  ship.plottedWay = way;
}

/** Lists the enemy's moves. The last of them is the obvious one, which a plain helm would make. */
function sizeUp(ship: Ship, enemy: Ship): void {
  const speed = speedOf(enemy);
  const order = likelyOrder(enemy, ship);
  listMoves(foe, enemy, speed, enemy.draught);
  const obvious = moveAt(foe, foe.count++);
  if (speed === 0 || order === Order.stop) setMove(obvious, enemy, enemy.course, 0);
  else if (isBlind(order)) setMove(obvious, enemy, blindCourse(enemy, order), speed);
  else {
    const { course, way } = plainMove(enemy, ship, order, speed, USUAL_RANGE * INCH, true);
    setMove(obvious, enemy, course, way);
  }
  // A ship that runs into an edge stops there.
  if (order !== Order.withdraw) keepOnTable(obvious);
  ship.guessedShip = enemy;
  ship.guessedCourse = obvious.course;
  ship.guessedWay = obvious.way;
  brief(foe, enemy, ship, makesContact(order) ? order : Order.engage, speed);
  // Blows count by the share of a hull that they take. But the weaker ship counts the enemy's best as no better than its
  // own, or it would never fight.
  foe.scale = Math.max(foe.scale, whole((own.scale * ship.hull) / enemy.hull));
}

/** An enemy that was fighting is expected to use its best weapon, and any other to keep to its last order. */
function likelyOrder(enemy: Ship, ship: Ship): number {
  const { order } = enemy;
  if (enemy.nerve !== Nerve.steady) return Order.withdraw;
  if (order === Order.makeFor || order === Order.keepStation) return Order.ahead;
  if (battle.turn > 1 && order !== Order.engage && order !== Order.ram && order !== Order.torpedo) return order;
  if (enemy.sparTorpedo) return Order.torpedo;
  if (enemy.ram && inchesBetween(enemy, ship) > rules.contactRange) return Order.ram;
  return Order.engage;
}

/** Works out what one of the ship's moves is worth to each captain, against each of the enemy's. */
function weigh(ship: Ship, enemy: Ship, index: number, wanted: number, wariness: number, draught: number): void {
  const move = moveAt(own, index);
  const detour = Math.max(0, (distanceToGoal(move.x, move.y) % SHOAL) - distance(move, enemy));
  const heading = detour > 0 ? firstHeading() : headingTo(move, obviousReply());
  const wide = own.order === Order.engage ? 0 : angleBetween(move.course, heading);
  const merit =
    amongOthers(ship, enemy, move) -
    whole((detour * ASTRAY) / INCH) -
    wide * WIDE -
    (isCramped(move, draught) ? CRAMPED : 0);
  for (let j = 0; j < foe.count; j++) {
    const reply = moveAt(foe, j);
    const inches = inchesBetween(move, reply);
    const dealt = blow(own, ship, enemy, move, reply, inches);
    const taken = blow(foe, enemy, ship, reply, move, inches);
    const collision =
      inches * INCH <= TOO_NEAR || (own.order === Order.engage && runsThrough(move, reply)) ? COLLISION : 0;
    setPayoff(own, index, j, merit + payoff(dealt, taken, wariness, inches - wanted) - collision);
    setPayoff(foe, j, index, payoff(taken, dealt, Math.min(wariness, USUAL_CAUTION), inches - USUAL_RANGE) - collision);
  }
}

function payoff(dealt: number, taken: number, wariness: number, inchesAstray: number): number {
  return dealt - whole((taken * wariness) / 100) - Math.abs(inchesAstray) * ASTRAY;
}

function obviousReply(): Move {
  return moveAt(foe, foe.count - 1);
}

function isCramped(move: Move, draught: number): boolean {
  const x = move.x + runX(move.course, ROOM_AHEAD);
  const y = move.y + runY(move.course, ROOM_AHEAD);
  return !isOnTable(x, y) || isShoal(x, y, draught);
}

/** What a move is worth for the other ships. Friends that have plotted go where they mean to, and the rest hold on. */
function amongOthers(ship: Ship, enemy: Ship, move: Move): number {
  let merit = 0;
  for (const other of battle.ships) {
    if (other === ship || other === enemy || !isAfloat(other)) continue;
    const isFriend = other.side === ship.side;
    if (isFriend && other.fighting && other.index < ship.index) {
      setMove(bystander, other, other.plottedCourse, other.plottedWay);
    } else setMove(bystander, other, other.course, other.way);
    if (isWithin(move, bystander, TOO_NEAR + INCH / 2)) merit -= COLLISION;
    if (rules.masking && liesAcross(move, obviousReply(), bystander, MASKED_WITHIN)) merit -= MASKED;
    if (isFriend || !other.fighting) continue;
    const inches = inchesBetween(move, bystander);
    const dealt = scaled(own, volley(ship, other, arcTo(move, bystander), inches));
    const taken = scaled(foe, volley(other, ship, arcTo(bystander, move), inches));
    merit += whole(((Math.min(dealt, BEST_BLOW) - Math.min(taken, BEST_BLOW)) * OTHERS) / 100);
  }
  return merit;
}

/** Each captain starts by thinking any move of the other's possible, and ours leans to the obvious one if it has often come. */
function playOff(goodGuesses: number, rounds: number): number {
  for (let j = 0; j < foe.count; j++) observe(own, j, 1);
  for (let i = 0; i < own.count; i++) observe(foe, i, 1);
  observe(own, foe.count - 1, goodGuesses * HUNCH);
  for (let round = 0; round < rounds; round++) {
    observe(foe, bestMove(own), ROUND);
    observe(own, bestMove(foe), ROUND);
  }
  return bestMove(own);
}

/** Once the plots are revealed, a skilled helm sees whether the enemy made the obvious move. */
export function checkGuess(ship: Ship): void {
  const enemy = ship.guessedShip;
  if (enemy === null) return;
  ship.guessedShip = null;
  const wasRight = enemy.course === ship.guessedCourse && enemy.way === ship.guessedWay;
  ship.goodGuesses = wasRight ? Math.min(ship.goodGuesses + 1, MOST_GUESSES) : Math.max(ship.goodGuesses - 1, 0);
}
