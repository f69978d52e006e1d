// The effect `move`: a ship turns, and then goes straight.
import { Edge, type Rules } from "../../../ruleset.ts";
import { missing } from "../../common/missing.ts";
import { turnedOn } from "../../geometry/lattice.ts";
import { INCH } from "../../geometry/plane.ts";
import { planMove } from "../../helm/helmsman.ts";
import { runOf } from "../../helm/lookout.ts";
import { isOnSea } from "../../helm/sea.ts";
import type { Plan, Seamanship } from "../../helm/seamanship.ts";
import { everyOrder, Helm } from "../../helm/words.ts";
import { advanceTogether } from "./advance.ts";
import { endMove } from "./end-move.ts";
import { addPlot, MOST_PLOTS, swapWithPlots } from "./plots.ts";
import { move, seamanshipOf } from "./seamanship.ts";
import type { Ship, Spec } from "./vocabulary.ts";
import { moveBy, type Waters } from "./waters.ts";

/** What one call of the engine's leaves for the next, within a move. */
const pending = { course: 0, waits: false };

export function movementOf(waters: Waters): Required<Pick<Rules<Spec>, "movement" | "decisions">> {
  const { lattice } = waters;
  const { helm } = waters.vocabulary.decisions;
  const seamanship = seamanshipOf(waters);
  return {
    movement: {
      headings: lattice.headings,
      mostPlots: MOST_PLOTS,
      face(ship, steps) {
        pending.course = ship.course;
        ship.course = turnedOn(lattice, ship.plots > 0 ? ship.plottedCourse : ship.course, steps);
      },
      allow(ship, distance) {
        move.speeds[ship.course] = distance * INCH;
        ship.course = pending.course;
      },
      sail(ship, target, turns, waits) {
        if (ship.plots === MOST_PLOTS) return false;
        if (ship.fixed || (ship.plots > 0 && !isOnSea(waters.sea, ship.plottedX, ship.plottedY))) return true;
        move.turns = turns;
        pending.waits = waits;
        helm.perform(helm.decide(ship, target), ship, target);
        return true;
      },
      advance: () => advanceTogether(waters),
    },
    decisions: {
      helm: { perform: everyOrder((ship: Ship, target, order) => obey(waters, seamanship, ship, target, order)) },
      station: { legal: (ship, friend) => friend !== ship },
    },
  };
}

function obey(waters: Waters, seamanship: Seamanship<Ship>, ship: Ship, target: Ship, order: number): void {
  const { lattice } = waters;
  ship.helm = order;
  if (order === Helm.hold) move.turns = 0;
  move.standOff = 0;
  move.overlooked = -1;
  move.topSpeed = 0;
  for (let heading = 0; heading < lattice.headings; heading++)
    move.topSpeed = Math.max(move.topSpeed, move.speeds[heading] ?? missing());
  if (pending.waits) swapWithPlots(ship.side);
  const plan = planMove(seamanship, ship, target);
  const { turn } = plan;
  const heading = turnedOn(lattice, ship.course, turn);
  const most = move.speeds[heading] ?? missing();
  ship.boundForEdge = order === Helm.makeFor && plan.exit !== Edge.none;
  if (!pending.waits) {
    const run = runOf(seamanship, ship, plan, heading, most);
    ship.course = heading;
    moveBy(waters, ship, heading, run);
    endMove(waters, ship, turn, run);
    return;
  }
  const run = order === Helm.hold ? most : runToPlot(seamanship, ship, target, plan, heading);
  const x = ship.x + lattice.runX(heading, run);
  const y = ship.y + lattice.runY(heading, run);
  swapWithPlots(ship.side);
  addPlot(ship, turn, run);
  ship.plottedX = x;
  ship.plottedY = y;
  ship.plottedCourse = heading;
}

/** A ship plots no further than the first ship that it sees in its way, unless that is the one that it means to close. */
function runToPlot(
  seamanship: Seamanship<Ship>,
  ship: Ship,
  target: Ship,
  plan: Readonly<Plan>,
  heading: number,
): number {
  const most = move.speeds[heading] ?? missing();
  const run = runOf(seamanship, ship, plan, heading, most);
  if (ship.helm !== Helm.close) return run;
  move.overlooked = target.index;
  return Math.max(run, runOf(seamanship, ship, plan, heading, most));
}

export function isFleeing(ship: Ship): boolean {
  return ship.helm === Helm.withdraw || (ship.helm === Helm.makeFor && ship.boundForEdge);
}
