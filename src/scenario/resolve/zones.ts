import { hasMap } from "../../engine/compile/zones.ts";
import { pointText } from "../../engine/contract/own-vocabulary.ts";
import { wordSetOf } from "../../engine/contract/shapes.ts";
import { Edge } from "../../engine/contract/spec.ts";
import { wordValue } from "../../expr/types.ts";
import { LIMITS } from "../../results/limits.ts";
import type { Point, Zone } from "../../results/scenario.ts";
import { findWord, unknown } from "../../results/spelling.ts";
import { type Entry, type Node, textOf } from "../document.ts";
import { ZONE } from "../keys.ts";
import { keyNames, type Reader } from "./reader.ts";
import { readInteger, readValue } from "./values.ts";

const { coordinate } = LIMITS;
const POINT = { kind: "list", of: { kind: "integer", min: -coordinate, max: coordinate }, min: 2, max: 2 } as const;
const EDGES = wordSetOf(Edge);

function readPoint(reader: Reader, node: Node, name: string): Point {
  const [x = 0, y = 0] = (readValue(reader, POINT, node, name) as (number | null)[] | null) ?? [];
  return [x ?? 0, y ?? 0];
}

export function readZones(reader: Reader, node: Node | undefined): Zone[] {
  const entries = reader.entries(node, "zones");
  if (node !== undefined && entries.length > 0 && !hasMap(reader.game))
    reader.complain(node.at, `A zone needs a map, and the game "${reader.game.spec.id}" has none.`);
  const excess = entries[LIMITS.ownNames];
  if (excess !== undefined) reader.complain(excess.at, `A scenario is limited to ${LIMITS.ownNames} zones.`);
  return entries.slice(0, LIMITS.ownNames).map((entry) => readZone(reader, entry));
}

function readZone(reader: Reader, entry: Entry): Zone {
  const { key, at, value } = entry;
  const { from, to, at: middle, radius } = reader.fields(value, `the zone "${key}"`, keyNames(ZONE));
  if (findWord(key, EDGES.words) || /[.[]/.test(key))
    reader.complain(at, `A zone can't be called "${key}": its name has no dot or bracket, and is no edge's.`);
  if (from && to && !middle && !radius)
    return reader.named(entry, { from: readPoint(reader, from, "from"), to: readPoint(reader, to, "to") });
  if (middle && radius && !from && !to) {
    const size = readInteger(reader, radius, "radius", 0, coordinate) ?? 0;
    return reader.named(entry, { at: readPoint(reader, middle, "at"), radius: size });
  }
  reader.complain(at, `The zone "${key}" needs "from" and "to" for a box, or "at" and "radius" for a circle.`);
  return reader.named(entry, { at: [0, 0] as Point, radius: 0 });
}

/** A destination in its one proper spelling. Undefined for text that is no edge, zone or point, and may be an expression. */
export function destinationText(reader: Reader, node: Node): string | undefined {
  const text = textOf(node) ?? "";
  if (node.kind === "list" || /^[-−\d\s]+[,;][-−\d\s]+$/.test(text))
    return pointText(readPoint(reader, node, "a destination"));
  const zones = reader.own.zones.map(({ name }) => name);
  return findWord(text, zones) ?? EDGES.words[wordValue(EDGES, text) ?? -1];
}

export function readDestination(reader: Reader, node: Node): string | undefined {
  const known = [...EDGES.words, ...reader.own.zones.map(({ name }) => name)];
  const text = node.kind === "list" ? "" : reader.text(node, "an edge, a zone, or a point as [x, y]");
  if (text === undefined) return undefined;
  const found = destinationText(reader, node) ?? reader.complain(node.at, unknown("edge or zone", text, known));
  return found === "none" ? undefined : found;
}
