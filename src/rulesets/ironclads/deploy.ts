import type { Complain } from "../../ruleset.ts";
import { missing } from "../common/missing.ts";
import { Heading, turned } from "../geometry/compass.ts";
import { type Formation, headingTo, INCH, takeStation, xOf, yOf } from "../geometry/plane.ts";
import { nearestEnemy } from "../geometry/ships.ts";
import { weighBattery } from "./battery.ts";
import { commission } from "./officers/commission.ts";
import { findSeaRoom } from "./sea-room.ts";
import { type Ship, type Side, type Spec, vocabulary } from "./vocabulary.ts";
import { isOnTable, keepOnTable } from "./waters.ts";

const { battle, rules } = vocabulary;
/** `drawUp` fills this in afresh for each side, so that a battle makes no objects. */
const formation: Formation = { x: 0, y: 0, heading: 0, perFile: 1, spacing: 0, filesToward: 0 };

export function startBattle(): void {
  drawUp(battle.sides[0], Heading.E);
  drawUp(battle.sides[1], Heading.W);
  for (const ship of battle.ships) {
    takeFirstCourse(ship);
    weighBattery(ship);
  }
  for (const ship of battle.ships) commission(ship);
}

function takeFirstCourse(ship: Ship): void {
  if (ship.heading !== null) ship.course = ship.heading;
  else if (ship.at !== null) ship.course = headingTo(ship, nearestEnemy(ship));
}

export function arrive(ship: Ship): void {
  // It owes no morale check for a flagship that was lost before it came.
  ship.alarmed = false;
  if (!ship.fixed) findSeaRoom(ship);
  takeFirstCourse(ship);
}

/** I3: ships with no `at` form a line abreast that faces the enemy, in more ranks if the table is too narrow. */
function drawUp(side: Side, facing: number): void {
  const { ships } = side;
  let count = 0;
  let flagship = ships[0] ?? missing();
  for (const ship of ships) {
    if (ship.at === null) count++;
    if (ship.flagship) flagship = ship;
  }
  flagship.flagship = true;
  side.flagship = flagship;

  formation.x = Math.floor(
    ((facing === Heading.E ? rules.seaWidth - rules.startRange : rules.seaWidth + rules.startRange) * INCH) / 2,
  );
  formation.y = Math.floor((rules.seaHeight * INCH) / 2);
  formation.heading = turned(facing, -2);
  formation.filesToward = turned(facing, 4);
  formation.spacing = rules.spacing * INCH;
  formation.perFile = Math.max(1, Math.floor(rules.seaHeight / rules.spacing));
  let place = 0;
  for (const ship of ships) {
    ship.course = facing;
    if (ship.at === null) {
      takeStation(ship, formation, place++, count);
      keepOnTable(ship);
    } else {
      ship.x = xOf(ship.at);
      ship.y = yOf(ship.at);
    }
  }
}

export function checkSetUp(complain: Complain<Spec>): void {
  const table = `The table runs from [0, 0] to [${rules.seaWidth}, ${rules.seaHeight}]: see rules.seaWidth and rules.seaHeight.`;
  for (const ship of battle.ships) {
    const [x = 0, y = 0] = ship.at ?? [];
    if (!isOnTable(x * INCH, y * INCH)) complain(ship, "at", `${ship.name} is off the table. ${table}`);
  }
  for (const side of battle.sides) {
    const [first, second] = side.ships.filter((ship) => ship.start.flagship);
    if (second) complain(second, "flagship", `${side.name} can have only one flagship, and ${first?.name} is it.`);
  }
  if (rules.startRange > rules.seaWidth && battle.ships.some((ship) => ship.at === null)) {
    complain("rules", "startRange", `The fleets can't start ${rules.startRange} inches apart. ${table}`);
  }
  for (const [i, { x, y }] of rules.shoals.entries()) {
    if (!isOnTable(x * INCH, y * INCH)) complain("rules", "shoals", `Shoal ${i + 1} is off the table. ${table}`);
  }
}
