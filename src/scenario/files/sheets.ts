// Replaces each `{ from: sheet.csv }` of a scenario with what the sheet holds.
import { fold, quote } from "../../results/spelling.ts";
import { child, entriesOf, type Mapping, mapping, merge, type Node, textOf, without } from "../document.ts";
import type { Files } from "../host.ts";
import type { Sheet } from "./cell.ts";
import { readCsv } from "./csv.ts";
import { counted, readDeckSheet } from "./deck-sheet.ts";
import { decode } from "./decode.ts";
import { type FleetKind, isShipCalledColumns, readFleetSheet } from "./fleet-sheet.ts";
import { besideFile, missing, readBytes, refuse } from "./read.ts";
import type { ShipKeys } from "./ship-keys.ts";
import { isRowCalledColumns, readTableSheet } from "./table-sheet.ts";
import type { Workbook } from "./workbook.ts";

type Kind = FleetKind | "table" | "deck" | "cards";

/** The start of a path that leads to a variant's or a house rule's own paths. */
const SETS = String.raw`(variants\.[^.]*\.|houserules\.[^.]*\.(parts\.[^.]*\.)?sets\.)*`;
const DECK = String.raw`${SETS}(houserules\.[^.]*\.)?decks\.[^.]*`;
/** What a sheet holds, by the folded path at which it is named. */
const KINDS: [RegExp, Kind][] = [
  [new RegExp(String.raw`^${DECK}\.cards$`), "cards"],
  [/(^|\.)ships$/, "ships"],
  [/(^|\.)classes$/, "classes"],
  [/(^|\.)(tables|rules)\.[^.]*$/, "table"],
  [new RegExp(`^${SETS}sides$`), "sides"],
  [new RegExp(`^${DECK}$`), "deck"],
];

export const WORKBOOK_NAME: RegExp = /\.xl[st][xm]\b/i;

/** The value of every `from` in a tree. */
export function sheetsNamedIn(node: Node): string[] {
  if (node.kind === "list") return node.items.flatMap(sheetsNamedIn);
  return entriesOf(node).flatMap(({ key, value }) => (fold(key) === "from" && textOf(value)) || sheetsNamedIn(value));
}

/** A CSV file may have been given a workbook's name. */
function isText(bytes: Uint8Array): boolean {
  return bytes.includes(10) && bytes.every((byte) => byte >= 9);
}

export class Sheets {
  private readonly files: Files;
  private readonly keys: ShipKeys;
  private readonly workbookClass: typeof Workbook | undefined;
  private readonly workbooks = new Map<string, Workbook>();

  /** The reader of workbooks is handed in, so that it need not be loaded for a scenario that names none. */
  constructor(files: Files, keys: ShipKeys, workbookClass: typeof Workbook | undefined) {
    this.files = files;
    this.keys = keys;
    this.workbookClass = workbookClass;
  }

  /** `path` is where the node stands in the scenario. */
  expand(node: Node, path: readonly string[]): Node {
    if (node.kind === "list") return { ...node, items: node.items.map((item) => this.expand(item, [...path, ""])) };
    if (node.kind !== "map") return node;
    const entries = entriesOf(node).map((entry) => ({
      ...entry,
      value: this.expand(entry.value, [...path, entry.key]),
    }));
    const map = mapping(entries, node.at);
    const from = child(map, "from");
    const name = textOf(from);
    if (from === undefined || name === undefined) return map;
    const kind = KINDS.find(([pattern]) => pattern.test(fold(path.join("."))))?.[1];
    const isCardCalledFrom = kind === "cards" && /^\d+$|^params\./i.test(name);
    if (kind === undefined || isCardCalledFrom) return map;
    const file = besideFile(this.files, name, from.at);
    if (this.files.stat(file) === undefined) missing(this.files, name, from.at);
    return this.read(kind, file, from, without(map, "from"));
  }

  /** `sheet` and `columns` say how to read the file, unless they are rows. All else beside `from` is laid over it. */
  private read(kind: Kind, file: string, from: Node, beside: Mapping): Node {
    const opened = this.open(file, from);
    const tab = textOf(child(beside, "sheet")) === undefined ? undefined : child(beside, "sheet");
    const isCsv = "readings" in opened;
    // In a table or among cards, a single value under "sheet" is a row like any other.
    if (isCsv && tab !== undefined && kind !== "table" && !(kind === "cards" && /^\d+$/.test(textOf(tab) as string)))
      refuse(tab.at, `"sheet" picks a tab of an .xlsx workbook, and ${quote(file)} is not one.`);
    const sheet = isCsv ? opened : opened.tab(tab);
    const columns = this.columnsIn(beside, kind, sheet);
    let rest = isCsv || tab === undefined ? beside : without(beside, "sheet");
    if (columns !== undefined) rest = without(rest, "columns");
    if (kind === "table") return merge(readTableSheet(sheet, columns), rest, true);
    if (kind !== "deck" && kind !== "cards") return merge(readFleetSheet(sheet, columns, kind, this.keys), rest);
    const read = readDeckSheet(sheet, columns);
    const changes = kind === "cards" ? rest : child(rest, "cards");
    const cards = read.kind === "list" && entriesOf(changes).length > 0 ? counted(read) : read;
    if (kind === "deck") return merge(mapping([{ key: "cards", at: from.at, value: cards }], beside.at), rest);
    return rest.entries.size === 0 ? cards : merge(cards, rest);
  }

  private columnsIn(beside: Mapping, kind: Kind, sheet: Sheet): Mapping | undefined {
    const written = child(beside, "columns");
    if (written?.kind !== "map" || written.entries.size === 0) return undefined;
    const odd = entriesOf(written).find(({ value }) => !textOf(value));
    const isRow =
      kind === "table"
        ? entriesOf(written).some(({ value }) => value.kind === "map") || isRowCalledColumns(written, sheet)
        : (kind === "ships" || kind === "classes") && isShipCalledColumns(written, sheet, this.keys);
    if (isRow) return undefined;
    return odd
      ? refuse(odd.at, `In "columns", give ${quote(odd.key)} the key that it stands for, or "skip".`)
      : written;
  }

  private open(file: string, from: Node): Sheet | Workbook {
    const known = this.workbooks.get(file);
    if (known !== undefined) return known;
    const bytes = readBytes(this.files, file, from.at);
    if (!WORKBOOK_NAME.test(textOf(from) as string) || isText(bytes) || this.workbookClass === undefined)
      return readCsv(decode(bytes, file), file);
    const workbook = new this.workbookClass(bytes, file);
    this.workbooks.set(file, workbook);
    return workbook;
  }
}
