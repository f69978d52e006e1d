// The effect `move`: a ship turns, and then goes straight.

import { Edge, type Rules } from "../../../ruleset.ts";
import { missing } from "../../common/missing.ts";
import { turnedOn } from "../../geometry/lattice.ts";
import { INCH } from "../../geometry/plane.ts";
import { stationRules } from "../../helm/decisions.ts";
import { planMove } from "../../helm/helmsman.ts";
import { isOnSea } from "../../helm/sea.ts";
import type { Seamanship } from "../../helm/seamanship.ts";
import { everyOrder, Helm } from "../../helm/words.ts";
import { advanceTogether } from "./advance.ts";
import { endMove } from "./end-move.ts";
import { addPlot, foresee, MOST_PLOTS } from "./plots.ts";
import { chooseRun } from "./runs.ts";
import { handOf, move, seamanshipOf } from "./seamanship.ts";
import type { Ship, Spec } from "./vocabulary.ts";
import type { Waters } from "./waters.ts";

/** The real heading of a ship that is facing another way while its distance is read. */
const pending = { course: 0 };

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
        move.waits = waits;
        helm.perform(helm.decide(ship, target), ship, target);
        return true;
      },
      advance: () => advanceTogether(waters),
    },
    decisions: {
      helm: { perform: everyOrder((ship: Ship, target, order) => obey(waters, seamanship, ship, target, order)) },
      station: stationRules,
    },
  };
}

function obey(waters: Waters, seamanship: Seamanship<Ship>, ship: Ship, target: Ship, order: number): void {
  const { lattice } = waters;
  const { waits } = move;
  takeOrder(waters, ship, order);
  if (waits) foresee(waters, ship, 1);
  move.hand = handOf(waters, ship, target);
  const plan = planMove(seamanship, ship, target);
  const { turn } = plan;
  const heading = turnedOn(lattice, ship.course, turn);
  const run = chooseRun(waters, seamanship, ship, target, plan, heading);
  const x = ship.x + lattice.runX(heading, run);
  const y = ship.y + lattice.runY(heading, run);
  ship.boundForEdge = order === Helm.makeFor && plan.exit !== Edge.none;
  if (waits) {
    foresee(waters, ship, -1);
    addPlot(ship, turn, run);
    ship.plottedX = x;
    ship.plottedY = y;
    ship.plottedCourse = heading;
  } else {
    ship.x = x;
    ship.y = y;
    ship.course = heading;
    endMove(waters, ship, turn, run);
  }
}

function takeOrder({ lattice }: Waters, ship: Ship, order: number): void {
  ship.helm = order;
  if (order === Helm.hold) move.turns = 0;
  move.standOff = 0;
  move.overlooked = -1;
  move.topSpeed = 0;
  for (let heading = 0; heading < lattice.headings; heading++)
    move.topSpeed = Math.max(move.topSpeed, move.speeds[heading] ?? missing());
}

export function isFleeing(ship: Ship): boolean {
  return ship.helm === Helm.withdraw || (ship.helm === Helm.makeFor && ship.boundForEdge);
}
