import type { Complain } from "../../ruleset.ts";
import { turned } from "../geometry/compass.ts";
import { advance, aheadBy, type Formation, INCH, squaredDistance, takeStation, xOf, yOf } from "../geometry/plane.ts";
import { Helm } from "../helm/words.ts";
import { isAtSea, moveToMiddle } from "./sea.ts";
import { type Ship, type Side, type Spec, vocabulary } from "./vocabulary.ts";
import { Gauge, Rate, Rig, WrittenRig } from "./words.ts";

const { battle, rules } = vocabulary;
const { gaugeRoll } = vocabulary.rolls;

/** A larger fleet forms more lines, behind the first. */
const LONGEST_LINE = 14;
/** Rounding may put neighbours in a diagonal line this much nearer than their spacing. */
const ROUNDING = 2;
/** `formLine` fills this in afresh for each side, so that a battle makes no objects. */
const line: Formation = { x: 0, y: 0, heading: 0, perFile: LONGEST_LINE, spacing: 0, filesToward: 0 };

/** L2: a ship starts where the scenario says, or else in its side's line ahead. */
export function deploy(): void {
  battle.wind = rules.wind;
  const { ships, sides } = battle;
  let unplaced = 0;
  for (const ship of ships) {
    if (ship.rig === WrittenRig.byRate) ship.rig = usualRig(ship.rate);
    if (ship.fixed) ship.helm = Helm.anchor;
    if (ship.at === null) unplaced++;
  }
  setCourses(sides[0], turned(rules.wind, 2));
  setCourses(sides[1], turned(rules.wind, rules.weatherGauge === Gauge.neither ? -2 : 2));
  const isRolled = rules.weatherGauge === Gauge.random && unplaced > 0;
  drawUp(isRolled && gaugeRoll.roll() > 1 ? Gauge.second : rules.weatherGauge);
  // The gauge goes to the side whose ships lie further to windward on average.
  const lead = windwardness(sides[0]) * sides[1].ships.length - windwardness(sides[1]) * sides[0].ships.length;
  sides[0].hadGauge = lead > 0;
  sides[1].hadGauge = lead < 0;
}

function usualRig(rate: number): number {
  if (rate === Rate.unrated) return Rig.foreAndAft;
  return rate >= Rate.fifth ? Rig.frigate : Rig.shipOfTheLine;
}

function setCourses({ ships }: Side, heading: number): void {
  for (const ship of ships) ship.course = ship.heading ?? heading;
}

/** How far to windward a side's ships lie, added up. */
function windwardness({ ships }: Side): number {
  let sum = 0;
  for (const ship of ships) sum += aheadBy(rules.wind, ship.x, ship.y);
  return sum;
}

function drawUp(gauge: number): void {
  const { ships, sides } = battle;
  for (const ship of ships) {
    if (ship.at === null) continue;
    ship.x = xOf(ship.at);
    ship.y = yOf(ship.at);
  }
  // From the middle of the sea, the first side lies this far round from the wind, and the second lies opposite.
  const eighths = gauge === Gauge.neither ? -2 : gauge === Gauge.second ? 4 : 0;
  formLine(sides[0], turned(rules.wind, eighths), gauge === Gauge.neither);
  formLine(sides[1], turned(rules.wind, eighths + 4), gauge === Gauge.neither);
}

/** Lines to windward and leeward reach side by side. Across the wind, each heads for the other. */
function formLine({ ships }: Side, fromMiddle: number, isHeadOn: boolean): void {
  let count = 0;
  for (const ship of ships) if (ship.at === null) count++;
  line.spacing = rules.lineSpacing * INCH;
  line.heading = isHeadOn ? turned(fromMiddle, 4) : turned(rules.wind, 2);
  line.filesToward = isHeadOn ? rules.wind : fromMiddle;
  const length = isHeadOn ? (Math.min(count, LONGEST_LINE) - 1) * line.spacing : 0;
  moveToMiddle(line);
  advance(line, fromMiddle, Math.floor((rules.startRange * INCH + length) / 2));
  let place = 0;
  for (const ship of ships) {
    if (ship.at !== null) continue;
    takeStation(ship, line, place++, count);
    while (fouledBy(ship) !== null) advance(ship, line.filesToward, line.spacing);
  }
}

/** A ship that is already in place, and overlaps this one. One that arrives later looks for room when it comes. */
function fouledBy(ship: Ship): Ship | null {
  if (battle.arrivesLater(ship)) return null;
  const clearance = rules.shipLength * INCH - ROUNDING;
  for (const other of battle.ships) {
    const isPlaced = other.index < ship.index || (other.at !== null && ship.at === null);
    if (isPlaced && squaredDistance(ship, other) < clearance * clearance && !battle.arrivesLater(other)) return other;
  }
  return null;
}

/** Draws the fleets up in each way that the dice might, and refuses any that doesn't fit. */
export function checkDeployment(complain: Complain<Spec>): void {
  const { from, to } = rules.sea;
  const sea = `the sea, which runs from [${from.join(", ")}] to [${to.join(", ")}]`;
  let strays: Ship[] = [];
  for (const gauge of rules.weatherGauge === Gauge.random ? [Gauge.first, Gauge.second] : [rules.weatherGauge]) {
    drawUp(gauge);
    if (strays.length === 0) strays = battle.ships.filter((ship) => !isAtSea(ship.x, ship.y));
  }
  for (const ship of battle.ships.filter(({ at }) => at !== null)) {
    const other = fouledBy(ship);
    if (strays.includes(ship)) complain(ship, "at", `${ship.name} is outside ${sea}. Move it, or widen rules.sea.`);
    else if (other !== null)
      complain(
        ship,
        "at",
        `${ship.name} starts on top of ${other.name}. Give each ship its own "at", or leave it out.`,
      );
  }
  const stray = strays.find(({ at }) => at === null);
  if (stray !== undefined) {
    complain(
      "rules",
      "sea",
      `${stray.name} would be drawn up outside ${sea}. Widen it, or lower startRange or lineSpacing.`,
    );
  }
}
