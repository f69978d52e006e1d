import type { Complain } from "../../ruleset.ts";
import { Heading, turned } from "../geometry/compass.ts";
import { type Formation, headingTo, INCH, takeStation } from "../geometry/plane.ts";
import { nearestEnemy } from "../geometry/ships.ts";
import { weighBattery } from "./battery.ts";
import { commission } from "./officers/commission.ts";
import { type Ship, type Side, type Spec, vocabulary } from "./vocabulary.ts";
import { isOnTable, keepOnTable } from "./waters.ts";

const { battle, rules } = vocabulary;
const formation: Formation = { x: 0, y: 0, heading: 0, perFile: 1, spacing: 0, filesToward: 0 };

export function startBattle(): void {
  drawUp(battle.sides[0], Heading.E);
  drawUp(battle.sides[1], Heading.W);
  for (let i = 0; i < battle.ships.length; i++) {
    const ship = battle.ships[i] as Ship;
    if (ship.heading !== null) ship.course = ship.heading;
    else if (ship.at !== null) ship.course = headingTo(ship, nearestEnemy(ship));
    weighBattery(ship);
  }
  for (const ship of battle.ships) commission(ship);
}

/** I3: ships with no `at` form a line abreast that faces the enemy, in more ranks if the table is too narrow. */
function drawUp(side: Side, facing: number): void {
  const { ships } = side;
  let count = 0;
  let flagship = ships[0] as Ship;
  for (let i = 0; i < ships.length; i++) {
    if ((ships[i] as Ship).at === null) count++;
    if ((ships[i] as Ship).flagship) flagship = ships[i] as Ship;
  }
  flagship.flagship = true;
  side.flagship = flagship;

  formation.x = ((rules.seaWidth + (facing === Heading.E ? 0 - rules.startRange : rules.startRange)) * INCH) >> 1;
  formation.y = (rules.seaHeight * INCH) >> 1;
  formation.heading = turned(facing, -2);
  formation.filesToward = turned(facing, 4);
  formation.spacing = rules.spacing * INCH;
  formation.perFile = Math.max(1, (rules.seaHeight / rules.spacing) | 0);
  for (let i = 0, place = 0; i < ships.length; i++) {
    const ship = ships[i] as Ship;
    ship.course = facing;
    if (ship.at === null) {
      takeStation(ship, formation, place++, count);
      keepOnTable(ship);
    } else {
      ship.x = (ship.at[0] as number) * INCH;
      ship.y = (ship.at[1] as number) * INCH;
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
