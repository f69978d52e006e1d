import type { Problem } from "../../results/problems.ts";
import { fold, quote } from "../../results/spelling.ts";
import { child, type Entry, entriesOf, type Mapping, mapping, type Node, textOf, without } from "../document.ts";
import { type Cell, filled, type Row, type Sheet, spoilt } from "./cell.ts";
import { bodyOf, meaningOf, refuseAll, SKIP, toMapping } from "./sheet.ts";
import type { ShipKeys } from "./ship-keys.ts";

export type FleetKind = "ships" | "classes" | "sides";

/** What `columns` may map a heading to, beside a ship's keys. */
const OTHER_TARGETS = [SKIP, "name", "ship", "side", "x", "y"];

/** Whether what is written under `columns` is a ship or a class of that name, and not a map of headings. */
export function isShipCalledColumns(written: Mapping, sheet: Sheet, keys: ShipKeys): boolean {
  if (!entriesOf(written).every(({ key }) => keys.has(key))) return false;
  const cells = new Set(sheet.readings.flat(2).map(({ text }) => fold(text)));
  const mapsHeading = ({ key, value }: Entry): boolean => {
    const target = fold(textOf(value) ?? "");
    return cells.has(fold(key)) && (keys.has(target) || OTHER_TARGETS.includes(target));
  };
  return !entriesOf(written).every(mapsHeading);
}

/** Turns a row's `x` and `y` into its `at`. */
function withPlace(ship: Entry, problems: Problem[]): Entry {
  const fields = ship.value as Mapping;
  const [x, y] = [child(fields, "x"), child(fields, "y")];
  const at = (x ?? y)?.at;
  if (at === undefined) return ship;
  if (x === undefined || y === undefined || child(fields, "at") !== undefined) {
    const cause = x && y ? 'both "at" and "x" and "y"' : x ? 'an "x" but no "y"' : 'a "y" but no "x"';
    problems.push({ ...at, message: `${quote(ship.key)} has ${cause}.` });
    return ship;
  }
  const place: Entry = { key: "at", at, value: { kind: "list", items: [x, y], at } };
  return { ...ship, value: mapping([...entriesOf(without(without(fields, "x"), "y")), place], fields.at) };
}

/** Sides come in the order of their first ships. */
function bySide(ships: readonly Entry[], problems: Problem[]): Entry[] {
  const sides = new Map<string, { name: Node; own: Entry[] }>();
  for (const ship of ships) {
    const name = child(ship.value, "side");
    const text = textOf(name);
    if (name === undefined || text === undefined) {
      problems.push({ ...ship.at, message: `${quote(ship.key)} has no side. Name one in every row.` });
      continue;
    }
    const side = sides.get(fold(text)) ?? { name, own: [] };
    sides.set(fold(text), side);
    side.own.push({ ...ship, value: without(ship.value as Mapping, "side") });
  }
  const names = [...sides.values()].map(({ name }) => name);
  if (names.length > 2) {
    const listed = names.slice(0, 5).map((name) => quote(textOf(name) as string));
    problems.push({
      ...names[2]?.at,
      message: `A scenario has two sides, and this sheet names ${names.length}: ${listed.join(", ")}.`,
    });
  }
  return [...sides.values()].map(({ name, own }) => ({
    key: textOf(name) as string,
    at: name.at,
    value: mapping([{ key: "ships", at: name.at, value: mapping(own, name.at) }], name.at),
  }));
}

/** Ships or classes, one to a row, or the ships of both sides. A blank cell inherits. */
export function readFleetSheet(sheet: Sheet, columns: Mapping | undefined, kind: FleetKind, keys: ShipKeys): Mapping {
  const standIns = [...(keys.has("ship") ? [] : ["ship"]), ...(kind === "classes" ? ["class"] : [])];
  const findHeadings = (rows: Row[]): number => {
    const having = (words: string[], width: number): number =>
      rows.findIndex(
        (row) => filled(row).length >= width && row.some((cell) => words.includes(meaningOf(cell, columns))),
      );
    // "Ship" alone in its row may be a title.
    return [having(["name"], 1), having(standIns, 2), having(standIns, 1)].find((row) => row >= 0) ?? -1;
  };
  const wanted = 'One must be "name" or "ship", or be mapped to it, as in "columns: { Vessel: name }".';
  const body = bodyOf(sheet, columns, findHeadings, wanted);
  const headings = body.headings.map(({ text }) => fold(text));
  const nameColumn = ["name", ...standIns].map((word) => headings.indexOf(word)).find((i) => i >= 0) as number;
  if (kind === "sides" && !headings.includes("side")) {
    const message =
      'A sheet of both sides needs a column "side", or one mapped to it, as in "columns: { Navy: side }".';
    refuseAll([{ ...body.headings[0]?.at, message }]);
  }
  if (kind === "sides" && body.rows.length === 0)
    refuseAll([{ file: sheet.file, message: "The sheet has headings, but no ships." }]);
  const hasPlaces = keys.has("at") && !keys.has("x") && !keys.has("y");
  const check = (cell: Cell, column: number): Problem[] => {
    const key = headings[column] as string;
    if (column === nameColumn || (key === "side" && kind === "sides")) return spoilt(cell, true);
    // An unknown heading gets one error from the resolver, whatever is under it. A note may say anything.
    const isRead = keys.has(key) || (hasPlaces && (key === "x" || key === "y"));
    return !isRead || (key === "about" && !cell.fault) ? [] : spoilt(cell, keys.isFreeText(key, cell.text));
  };
  const fleet = toMapping(body, nameColumn, check);
  const problems: Problem[] = [];
  const ships = entriesOf(fleet).map((ship) => (hasPlaces ? withPlace(ship, problems) : ship));
  const entries = kind === "sides" ? bySide(ships, problems) : ships;
  refuseAll(problems);
  return mapping(entries, fleet.at);
}
