import { Edge, Fate } from "../../ruleset.ts";
import { whole } from "../common/whole.ts";
import { INCH, isWithin, runX, runY } from "../geometry/plane.ts";
import { makeContacts } from "./contact.ts";
import { exitTaken } from "./edges.ts";
import { clearsShoals, refloat } from "./grounding.ts";
import { breakLocks } from "./locking.ts";
import { describeCourse } from "./narration.ts";
import { targetOf } from "./orders.ts";
import { keepSeaRoom } from "./sea-room.ts";
import { makesContact } from "./steering/handling.ts";
import { checkGuess } from "./steering/skilled.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { driftX, driftY, hasShoal, isHeld, keepOnTable } from "./waters.ts";

const { battle, rules } = vocabulary;

/** I2: all ships move at once, in steps of an inch at most, so that they meet shoals and each other on the way. */
export function moveShips(): void {
  const { ships } = battle;
  for (const ship of ships) if (ship.fighting) reveal(ship);
  let longest = 1;
  let mayMeet = false;
  for (const ship of ships) {
    checkGuess(ship);
    if (ship.fighting && ship.aground) refloat(ship);
    if (ship.locks > 0) breakLocks(ship);
    if (!ship.moving) continue;
    longest = Math.max(longest, ship.way + rules.current);
    mayMeet ||= mayMeetSomething(ship);
  }
  // Where nothing can happen on the way, one long step ends in the same places.
  const steps = mayMeet ? longest : 1;
  for (let step = 1; step <= steps && !battle.over; step++) {
    for (const ship of ships) takeStep(ship, step, steps);
    if (mayMeet) makeContacts();
  }
  for (const ship of ships) if (!battle.over) finishMove(ship);
  if (rules.seaRoom > 0) keepSeaRoom();
}

function reveal(ship: Ship): void {
  const order = ship.plottedOrder;
  ship.order = order;
  ship.boundFor = ship.plottedExit;
  ship.fromX = ship.x;
  ship.fromY = ship.y;
  ship.course = ship.plottedCourse;
  ship.way = isHeld(ship) ? 0 : ship.plottedWay;
  ship.runEast = runX(ship.course, ship.way * INCH) + driftX();
  ship.runSouth = runY(ship.course, ship.way * INCH) + driftY();
  ship.piloted = false;
  ship.attacking = ship.way > 0 && makesContact(order);
  ship.moving = !isHeld(ship) && (ship.way > 0 || rules.current > 0);
  if (ship.moving || !isHeld(ship)) battle.log?.moves(describeCourse(ship), ship);
}

function mayMeetSomething(ship: Ship): boolean {
  const enemy = targetOf(ship);
  const reach = (ship.way + enemy.way + rules.current + rules.contactRange + 1) * INCH;
  if (ship.attacking && isWithin(ship, enemy, reach)) return true;
  return hasShoal(ship.x, ship.y, ship.x + ship.runEast, ship.y + ship.runSouth, ship.draught);
}

/** The share of a whole run that falls in one step. The shares add up to the run exactly. */
function share(run: number, step: number, steps: number): number {
  return steps === 1 ? run : whole((run * step) / steps) - whole((run * step - run) / steps);
}

function takeStep(ship: Ship, step: number, steps: number): void {
  ship.stepEast = 0;
  ship.stepSouth = 0;
  if (!ship.moving) return;
  const x = ship.x + share(ship.runEast, step, steps);
  const y = ship.y + share(ship.runSouth, step, steps);
  if (!clearsShoals(ship, x, y)) return;
  ship.stepEast = x - ship.x;
  ship.stepSouth = y - ship.y;
  ship.x = x;
  ship.y = y;
}

/** Only a ship that means to leave, and ends its move free, leaves the table. Any other stops at the edge. */
function finishMove(ship: Ship): void {
  const exit = ship.fighting && !isHeld(ship) ? exitTaken(ship) : Edge.none;
  if (exit !== Edge.none) {
    battle.log?.acts(ship);
    ship.exitEdge = exit;
    battle.setFate(ship, Fate.escaped);
  } else if (ship.fate !== Fate.escaped) keepOnTable(ship);
}
