import type { Table } from "../../results/scenario.ts";
import { entriesOf, keysOf, type Node, scalar } from "../document.ts";
import { withoutExponent } from "../numbers.ts";
import { readCell } from "./cells.ts";
import type { Reader } from "./reader.ts";

function cellText(reader: Reader, node: Node): string | undefined {
  const text = reader.text(node, "a number, a word or a table");
  if (text === undefined || node.kind !== "scalar") return undefined;
  return node.isCell ? readCell(reader, node, withoutExponent(text)) : withoutExponent(text);
}

/** A cell may be `{}`: a map of named numbers that leaves them all out. */
function readRows(reader: Reader, node: Node): Table {
  const rows = entriesOf(node).map(({ key, at, value }) => {
    const row = { key, cell: value.kind === "map" ? readRows(reader, value) : (cellText(reader, value) ?? "0") };
    reader.remember(row, "key", scalar(key, at));
    reader.remember(row, "cell", value);
    return row;
  });
  return { rows };
}

export function readTable(reader: Reader, node: Node): Table {
  if (keysOf(node).length === 0) reader.complain(node.at, "Expected a table: a map from keys, such as 1..3, to cells.");
  return readRows(reader, node);
}
