import { ExpressionError } from "../../expr/syntax.ts";
import { findWord, unknown } from "../../results/spelling.ts";
import { Destination } from "../contract/destination.ts";
import type { Game } from "../contract/rule-set.ts";
import { Edge, Fate } from "../contract/spec.ts";
import type { ShipState } from "../state/entity.ts";
import type { Build } from "./build.ts";

/** A game with no `chart` may still draw a map, and then its zones go by where ships are drawn. */
export function hasMap({ code }: Game): boolean {
  return code.chart !== undefined || code.display?.place !== undefined;
}

/** Code for whether a ship is in the named zone. One that has yet to arrive is in none. */
export function zoneTest(build: Build, ship: string, word: string, at: number): string {
  const { chart, display } = build.game.code;
  const names = (build.scenario.zones ?? []).map(({ name }) => name);
  const name = findWord(word, names);
  if (name === undefined) {
    const advice = hasMap(build.game) ? 'Declare it under "zones".' : "This game has no map, and so no zones.";
    throw new ExpressionError(`${unknown("zone", word, names)}${names.length === 0 ? ` ${advice}` : ""}`, at);
  }
  build.defined.zones ??= build.scenario.zones?.map((zone) => new Destination(zone, chart?.unit ?? 1));
  const call = (procedure: (ship: ShipState) => unknown): string => `${build.procedure(procedure)}(ship)`;
  const test = chart?.isIn
    ? `return ${build.procedure(chart.isIn)}(ship, zone);`
    : chart
      ? `return zone.contains(${call(chart.x)}, ${call(chart.y)});`
      : `const place = ${display?.place ? call(display.place) : null}; return place !== null && zone.contains(place.x, place.y);`;
  const helper = build.hoist(["ship", "zone"], `if (ship.fate === ${Fate.waiting}) return false; ${test}`);
  return `${helper}(${ship}, own.zones[${names.indexOf(name)}])`;
}

export function exitOf(build: Build, ship: string): string {
  const { chart } = build.game.code;
  return chart === undefined ? String(Edge.none) : `${build.procedure(chart.exit)}(${ship})`;
}
