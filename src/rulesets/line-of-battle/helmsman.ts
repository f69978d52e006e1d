// Turns a helm order into a move, by trying each legal turn under full and easy sail and keeping the best.
import { turned } from "../geometry/compass.ts";
import { aheadBy, INCH, isWithin, runX, runY, starboardBy } from "../geometry/plane.ts";
import { aim, takeAim, worthOf } from "./judgement.ts";
import { touchingRange } from "./range.ts";
import { freeRun, isAtSea, lookOut } from "./sea.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { speedOn } from "./wind.ts";
import { Helm } from "./words.ts";

const { battle } = vocabulary;

export const FULL_SAIL = -1;
/** The move last planned: the eighths to turn clockwise, and how far to sail. */
export const plan = { turn: 0, run: FULL_SAIL, worth: 0 };
const end = { x: 0, y: 0 };

// On the scale of `worthOf`.
const WORST = -1_000_000_000;
const TACKING = 30;
const FOULING = 60;
const STUCK = 500;
const STILL_STUCK = 650;

export function planMove(ship: Ship, target: Ship): void {
  const { course } = ship;
  const isInIrons = course === battle.wind;
  plan.turn = 0;
  plan.run = FULL_SAIL;
  plan.worth = WORST;
  lookOut(
    ship,
    INCH * Math.max(speedOn(ship, course), speedOn(ship, turned(course, 1)), speedOn(ship, turned(course, -1))),
  );
  if (ship.wheelShot || (ship.helm === Helm.hold && !isInIrons)) return;
  takeAim(ship, target);
  // Ties go to holding on, then to the turn towards the mark, so that a mirrored ship does the mirrored thing.
  const towards = starboardBy(course, aim.x - ship.x, aim.y - ship.y) < 0 ? -1 : 1;
  if (!isInIrons) tryTurn(ship, target, 0);
  tryTurn(ship, target, towards);
  tryTurn(ship, target, 0 - towards);
}

function tryTurn(ship: Ship, target: Ship, turn: number): void {
  const heading = turned(ship.course, turn);
  if (ship.course === battle.wind) keep(turn, 0, worthOf(ship, target, ship.x, ship.y, heading));
  else if (heading === battle.wind)
    keep(turn, 0, worthOf(ship, target, ship.x, ship.y, turned(heading, turn)) - TACKING);
  else if (aim.order === Helm.followLine) {
    const toStation = Math.max(0, aheadBy(heading, aim.x - ship.x, aim.y - ship.y));
    tryRun(ship, target, turn, Math.min(toStation, speedOn(ship, heading) * INCH), toStation);
  } else {
    const full = speedOn(ship, heading) * INCH;
    tryRun(ship, target, turn, full, FULL_SAIL);
    const easy = aim.order === Helm.close ? full >> 2 : full >> 1;
    if (aim.mayShortenSail) tryRun(ship, target, turn, easy, easy);
  }
}

function tryRun(ship: Ship, target: Ship, turn: number, length: number, asked: number): void {
  const heading = turned(ship.course, turn);
  let run = freeRun(heading, length);
  if (ship.helm !== Helm.withdraw && !isAtSea(ship.x + runX(heading, run), ship.y + runY(heading, run))) run = 0;
  end.x = ship.x + runX(heading, run);
  end.y = ship.y + runY(heading, run);
  let worth = worthOf(ship, target, end.x, end.y, heading);
  const isAlongside = ship.helm === Helm.close && isWithin(end, target, touchingRange());
  // A ship that is stopped must turn, even for the worse, or it would never get round.
  if (run < length && !isAlongside) worth -= 4 * run >= length ? FOULING : turn === 0 ? STILL_STUCK : STUCK;
  keep(turn, asked, worth);
}

function keep(turn: number, run: number, worth: number): void {
  if (worth <= plan.worth) return;
  plan.turn = turn;
  plan.run = run;
  plan.worth = worth;
}
