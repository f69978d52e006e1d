import { Fate, wordFor } from "../../ruleset.ts";
import { Heading } from "../geometry/compass.ts";
import { INCH, runX, runY } from "../geometry/plane.ts";
import { makeContacts } from "./contact.ts";
import { clearsShoals, refloat } from "./grounding.ts";
import { breakLocks } from "./locking.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { driftX, driftY, isAway, isHeld, keepOnTable } from "./waters.ts";
import { Order } from "./words.ts";

const { battle, rules } = vocabulary;

/** I2: all ships move at once, in steps of an inch at most, so that they meet shoals and each other on the way. */
export function moveShips(): void {
  const { ships } = battle;
  let longest = 1;
  let mayMeet = false;
  for (let i = 0; i < ships.length; i++) {
    const ship = ships[i] as Ship;
    reveal(ship);
    longest = Math.max(longest, ship.way + rules.current);
    mayMeet ||= ship.attacking;
  }
  const steps = mayMeet || rules.shoals.length > 0 ? longest : 1;
  for (let i = 0; i < ships.length; i++) {
    const ship = ships[i] as Ship;
    if (ship.fighting && ship.aground) refloat(ship);
    if (ship.locks > 0) breakLocks(ship);
  }
  for (let step = 1; step <= steps && !battle.over; step++) {
    for (let i = 0; i < ships.length; i++) if ((ships[i] as Ship).adrift) takeStep(ships[i] as Ship, step, steps);
    if (mayMeet) makeContacts();
  }
  for (let i = 0; i < ships.length && !battle.over; i++) finishMove(ships[i] as Ship);
}

function reveal(ship: Ship): void {
  if (!ship.fighting) return;
  const order = ship.plottedOrder;
  ship.order = order;
  ship.course = ship.plottedCourse;
  ship.adrift = !isHeld(ship);
  ship.way = ship.adrift ? ship.plottedWay : 0;
  ship.piloted = false;
  ship.attacking = ship.way > 0 && (order === Order.ram || order === Order.torpedo || order === Order.board);
  if (ship.way > 0) battle.log?.say(`${ship.name} steers ${wordFor(Heading, ship.course)} at ${ship.way} knots.`, ship);
}

/** The share of a whole run that falls in one step. The shares add up to the run exactly. */
function share(run: number, step: number, steps: number): number {
  return (((run * step) / steps) | 0) - (((run * (step - 1)) / steps) | 0);
}

function takeStep(ship: Ship, step: number, steps: number): void {
  const east = runX(ship.course, ship.way * INCH) + driftX();
  const south = runY(ship.course, ship.way * INCH) + driftY();
  if (east === 0 && south === 0) return;
  const x = ship.x + share(east, step, steps);
  const y = ship.y + share(south, step, steps);
  if (!clearsShoals(ship, x, y)) return;
  ship.x = x;
  ship.y = y;
}

/** Only a ship that is withdrawing leaves the table. Any other stops at the edge. */
function finishMove(ship: Ship): void {
  if (ship.fighting && ship.order === Order.withdraw && isAway(ship.x, ship.y)) battle.setFate(ship, Fate.escaped);
  else if (ship.fate !== Fate.escaped) keepOnTable(ship);
}
