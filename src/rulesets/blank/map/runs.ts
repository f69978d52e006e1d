// How far a ship goes on the heading that the helmsman chose. For a plot, every ship is where `foresee` put it.
import { missing } from "../../common/missing.ts";
import { whole } from "../../common/whole.ts";
import { wholeStrides } from "../../geometry/lattice.ts";
import { INCH } from "../../geometry/plane.ts";
import { runOf, TOUCHING_SLACK } from "../../helm/lookout.ts";
import { FULL_SAIL, type Plan, type Seamanship } from "../../helm/seamanship.ts";
import { Helm } from "../../helm/words.ts";
import { bearsAlong } from "./arcs.ts";
import { plottedRun } from "./plots.ts";
import { move } from "./seamanship.ts";
import type { Ship } from "./vocabulary.ts";
import { rangeBetween, type Waters } from "./waters.ts";

/** A plot stops short of the ships in its way, but `hold` pays them no heed, and `close` none to its target. */
export function chooseRun(
  waters: Waters,
  seamanship: Seamanship<Ship>,
  ship: Ship,
  target: Ship,
  plan: Readonly<Plan>,
  heading: number,
): number {
  const speed = move.speeds[heading] ?? missing();
  if (move.waits && ship.helm === Helm.hold) return speed;
  const wanted = plan.run === FULL_SAIL ? speed : Math.min(speed, plan.run);
  const most = isEngaging(ship) ? keepingClose(waters, ship, target, heading, wanted) : wanted;
  const run = runOf(seamanship, ship, plan, heading, most);
  if (!move.waits) return run;
  if (ship.helm !== Helm.close)
    return clearOfFriends(waters, ship, heading, keepingClear(waters, ship, target, heading, run));
  move.overlooked = target.index;
  return clearOfFriends(waters, ship, heading, Math.max(run, runOf(seamanship, ship, plan, heading, most)));
}

/** The leader of a line engages, and so does a ship with no station or destination. Only then is it asked for a standOff. */
function isEngaging({ helm }: Ship): boolean {
  const mayEngage = helm === Helm.followLine || helm === Helm.keepStation || helm === Helm.makeFor;
  return helm === Helm.engage || (mayEngage && move.standOff > 0);
}

/**
 * A run that would end beyond standOff goes no further than abeam of the target, or one inch. Otherwise two fast ships
 * would circle each other for ever, out of range.
 */
function keepingClose({ lattice }: Waters, ship: Ship, target: Ship, heading: number, run: number): number {
  const dx = target.x - ship.x;
  const dy = target.y - ship.y;
  if (lattice.range(dx - lattice.runX(heading, run), dy - lattice.runY(heading, run)) <= move.standOff) return run;
  return Math.min(
    run,
    Math.max(INCH, wholeStrides(lattice, lattice.aheadBy(heading, dx, dy) + whole(lattice.stride / 2))),
  );
}

/** Two ships that each plot to lie beside the other would meet. So one that wants sea room stops sooner, if it still bears. */
function keepingClear(waters: Waters, ship: Ship, target: Ship, heading: number, length: number): number {
  const { lattice, clearance } = waters;
  if (move.standOff < 2 * clearance) return length;
  for (let run = length; run >= 0; run -= stepOf(waters)) {
    const x = ship.x + lattice.runX(heading, run);
    const y = ship.y + lattice.runY(heading, run);
    if (hasSeaRoom(waters, ship, x, y))
      return bearsAlong(waters, ship, heading, target.x - x, target.y - y) ? run : length;
  }
  return length;
}

function hasSeaRoom({ lattice, clearance }: Waters, ship: Ship, x: number, y: number): boolean {
  for (const enemy of ship.enemies) {
    if (enemy.fighting && lattice.range(enemy.x - x, enemy.y - y) < 2 * clearance) return false;
  }
  return true;
}

function stepOf({ lattice, clearance }: Waters): number {
  return Math.max(lattice.stride, whole(clearance / 4));
}

/** How much of a run can be made without meeting a friend that has plotted its own. */
function clearOfFriends(waters: Waters, ship: Ship, heading: number, length: number): number {
  for (let run = length; run > 0; run -= stepOf(waters)) {
    let isClear = true;
    for (const friend of ship.side.ships) isClear &&= !wouldFoul(waters, ship, heading, run, friend);
    if (isClear) return run;
  }
  return 0;
}

function wouldFoul(waters: Waters, ship: Ship, heading: number, run: number, friend: Ship): boolean {
  const { lattice, clearance } = waters;
  if (friend.plots !== ship.plots + 1) return false;
  const friendsRun = plottedRun(friend, ship.plots);
  if (rangeBetween(waters, ship, friend) > run + friendsRun + clearance) return false;
  const startX = friend.x - lattice.runX(friend.course, friendsRun) - ship.x;
  const startY = friend.y - lattice.runY(friend.course, friendsRun) - ship.y;
  // On an open table, two ships may graze between one look and the next.
  const least = Math.min(lattice.range(startX, startY), clearance + (lattice.stride > 1 ? 0 : TOUCHING_SLACK));
  const looks = whole(Math.ceil(Math.max(run, friendsRun) / stepOf(waters)));
  for (let look = 1; look <= looks; look++) {
    const made = wholeStrides(lattice, whole((run * look) / looks));
    const friendMade = wholeStrides(lattice, whole((friendsRun * look) / looks));
    const dx = startX + lattice.runX(friend.course, friendMade) - lattice.runX(heading, made);
    const dy = startY + lattice.runY(friend.course, friendMade) - lattice.runY(heading, made);
    if (lattice.range(dx, dy) < least) return true;
  }
  return false;
}
