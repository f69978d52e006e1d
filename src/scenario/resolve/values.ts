import { isAdded } from "../../engine/contract/own-vocabulary.ts";
import { type ShapeData, typeOf } from "../../engine/contract/shapes.ts";
import type { FieldSpecs } from "../../engine/contract/spec.ts";
import { describeShape } from "../../engine/describe.ts";
import { compileAs } from "../../expr/compile.ts";
import { constantValue, paramScope } from "../../expr/params.ts";
import { parseExpression } from "../../expr/parse.ts";
import { findRangeFault, parseRange, sortRanges } from "../../expr/ranges.ts";
import { ExpressionError } from "../../expr/syntax.ts";
import { hasThousandsComma, THOUSANDS_COMMA } from "../../expr/tokens.ts";
import { INTEGER, showValue, type Type, type WordSet, wordsOf, wordValue, yesNoValue } from "../../expr/types.ts";
import type { Position } from "../../results/problems.ts";
import type { Data, Fields } from "../../results/scenario.ts";
import { fold, grouped, quote, suggest, unknown } from "../../results/spelling.ts";
import { fromData, isBlank, type Node, type Scalar, scalar, textOf } from "../document.ts";
import { AMBIGUOUS, parseNumber, parseWhole, withoutExponent } from "../numbers.ts";
import { readCell } from "./cells.ts";
import { describe, type Reader } from "./reader.ts";

type Shape<Kind extends ShapeData["kind"]> = ShapeData & { kind: Kind };
const WIDEST_TABLE = 10_000;

/** Checks a written value against its shape, and gives it in its one proper spelling. Null after a problem. */
export function readValue(reader: Reader, shape: ShapeData, node: Node, name: string): Data {
  const mismatch = (): null =>
    reader.complain(node.at, `For ${name}, expected ${describeShape(shape)}, but found ${describe(node)}.`) ?? null;
  switch (shape.kind) {
    case "optional":
      return isBlank(node) || fold(textOf(node) ?? "") === "none" ? null : readValue(reader, shape.of, node, name);
    case "either":
      return readEither(reader, shape as Shape<"either">, node, name) ?? mismatch();
    case "list":
      return readList(reader, shape, node, name) ?? mismatch();
    case "table":
      return node.kind === "map" && node.entries.size > 0 ? readTable(reader, shape, node, name) : mismatch();
    case "record":
    case "byWord": {
      if (node.kind !== "map") return mismatch();
      const members =
        shape.kind === "byWord"
          ? shape.set.words.map((word) => [word, shape.of] as const)
          : Object.entries(shape.members);
      const specs = Object.fromEntries(members.map(([key, of]) => [key, { type: { shape: of }, about: "" }]));
      return readFields(reader, specs, reader.fields(node, name, Object.keys(specs)), node.at, name);
    }
    default:
      return node.kind === "scalar" && node.text
        ? (readScalar(reader, shape, node, node.text, name) ?? null)
        : mismatch();
  }
}

/** Every declared field, in its declared order, with defaults filled in. */
export function readFields(
  reader: Reader,
  specs: FieldSpecs | undefined,
  written: Partial<Record<string, Node>>,
  at: Position,
  owner: string,
): Fields {
  const fields: Fields = {};
  for (const [name, { type, default: usual }] of Object.entries(specs ?? {})) {
    const node = written[name] ?? fromData(usual, at);
    const isMissing = written[name] === undefined && usual === undefined && type.shape.kind !== "optional";
    if (isMissing && !reader.hasUnknownHeading)
      reader.complain(at, `${owner} needs "${name}": ${describeShape(type.shape)}.`);
    fields[name] = isMissing ? null : readValue(reader, type.shape, node, name);
    reader.remember(fields, name, node);
  }
  return fields;
}

/** As `readFields`, but one that was added to a released game is left out while it has its default. */
export function readGameFields(
  reader: Reader,
  specs: FieldSpecs | undefined,
  written: Partial<Record<string, Node>>,
  at: Position,
  owner: string,
): Fields {
  const fields = readFields(reader, specs, written, at, owner);
  for (const [name, { type, default: usual }] of Object.entries(specs ?? {})) {
    if (!isAdded(reader.game.spec, name) || reader.own.fields.some((own) => own.name === name)) continue;
    const { value } = reader.attempt(() => readValue(reader, type.shape, fromData(usual, at), name));
    if (JSON.stringify(value) === JSON.stringify(fields[name])) delete fields[name];
  }
  return fields;
}

export function readYesNo(reader: Reader, node: Node | undefined, name: string): boolean {
  return node !== undefined && readValue(reader, { kind: "yesNo" }, node, name) === true;
}

export function readInteger(
  reader: Reader,
  node: Node | undefined,
  name: string,
  min: number,
  max: number,
): number | undefined {
  return node && ((readValue(reader, { kind: "integer", min, max }, node, name) as number | null) ?? undefined);
}

function withPosition<Value>(reader: Reader, node: Scalar, read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error;
    reader.remember(node, "text", node);
    return reader.complain(reader.positionOf({ owner: node, key: "text", at: error.at }) as Position, error.message);
  }
}

function readScalar(reader: Reader, shape: ShapeData, node: Scalar, text: string, name: string): Data | undefined {
  const { params, game } = reader;
  if (shape.kind === "dice") {
    const { scope } = paramScope(params, game.scales, { stream: () => "0", watched: false });
    const dice = node.isCell ? readCell(reader, node, text) : text;
    return dice && withPosition(reader, node, () => compileAs(parseExpression(dice), scope, INTEGER)) && dice;
  }
  const type = typeOf(shape);
  if (type === undefined) return text;
  if (type.kind === "integer" && AMBIGUOUS.test(text)) {
    return reader.complain(
      node.at,
      `For ${name}, ${quote(text)} is ambiguous. Write it with no separator for thousands and no decimals.`,
    );
  }
  const isSum = /params\s*[.[]/i.test(text) || (type.kind === "integer" && /\S\s*[-+*/]\s+\S/.test(text));
  const value =
    literal(type, text) ??
    (isSum ? withPosition(reader, node, () => constantValue(text, type, params, game.scales)) : null);
  if (value === undefined || typeof value === "boolean") return value;
  const set = wordsOf(type);
  if (value === null && type.kind === "word")
    return reader.complain(node.at, `For ${name}: ${unknown(type.set.name, text, type.set.words)}`);
  if (value === null || !Number.isInteger(value)) {
    const advice = set === undefined || value !== null ? "" : suggest(text, set.words);
    return reader.complain(
      node.at,
      `For ${name}, expected ${describeShape(shape)}, but found ${quote(text)}.${advice}`,
    );
  }
  if (shape.kind === "integer" && (value < shape.min || value > shape.max)) {
    const bound = value < shape.min ? `at least ${grouped(shape.min)}` : `at most ${grouped(shape.max)}`;
    return reader.complain(node.at, `${quote(text)} is past the limit for ${name}, which must be ${bound}.`);
  }
  if (set !== undefined && isFarOff(value, set)) {
    const end = (at: number): string => `${set.words[at]} (${set.first + at})`;
    const message = `For ${name}, ${value} is far off the scale, which runs from ${end(0)} to ${end(set.words.length - 1)}.`;
    reader.warnings.push({ ...node.at, message });
  }
  return set?.words[value - set.first] === undefined ? value + 0 : showValue(type, value);
}

/** A little past a scale's last word is a giant. Much further is a count of guns or men, written where a level belongs. */
function isFarOff(value: number, { first, words }: WordSet): boolean {
  return Math.max(first - value, value - (first + words.length - 1)) > Math.max(3, words.length / 2);
}

function literal(type: Type, text: string): number | boolean | undefined {
  if (type.kind === "yesNo") return yesNoValue(text);
  const set = wordsOf(type);
  const word = set && (wordValue(set, text) ?? wordValue(set, withoutExponent(text)));
  if (word !== undefined || type.kind === "word") return word;
  return parseWhole(text) ?? parseNumber(text);
}

function readList(reader: Reader, shape: Shape<"list">, node: Node, name: string): Data[] | undefined {
  if (node.kind === "map") return undefined;
  if (node.kind === "scalar" && hasThousandsComma(node.text ?? ""))
    return reader.complain(node.at, `For ${name}: ${THOUSANDS_COMMA}`) ?? [];
  // A sheet's cell holds a list as "5, 3".
  const items =
    node.kind === "list" ? node.items : (node.text?.split(/[,;]/).map((text) => scalar(text.trim(), node.at)) ?? []);
  if (items.length < shape.min || items.length > shape.max) return undefined;
  return items.map((item) => readValue(reader, shape.of, item, name));
}

const WRITTEN_AS: Partial<Record<ShapeData["kind"], Node["kind"]>> = {
  list: "list",
  record: "map",
  byWord: "map",
  table: "map",
};

function readEither(reader: Reader, { members }: Shape<"either">, node: Node, name: string): Data | undefined {
  const forms = Object.entries(members).filter(([, { kind }]) => (WRITTEN_AS[kind] ?? "scalar") === node.kind);
  const attempts = forms.map(([form, shape]) => ({
    form,
    ...reader.attempt(() => readValue(reader, shape, node, name)),
  }));
  const fitting = attempts.find(({ problems }) => problems.length === 0);
  if (fitting !== undefined) return fitting.value;
  const closest =
    attempts.length === 1
      ? attempts[0]
      : attempts.find(({ problems }) => /Did you mean|limit/.test(problems[0]?.message ?? ""));
  reader.problems.push(...(closest?.problems ?? []));
  return closest && {};
}

function readTable(reader: Reader, shape: Shape<"table">, node: Node, name: string): Fields {
  const entries = reader.entries(node, name);
  const rows = entries.flatMap(({ key, at, value }) => {
    const range = parseRange(key);
    if (range === undefined)
      return reader.complain(at, `The row ${quote(key)} is not a number or a range such as 1..3.`) ?? [];
    if ([range.low, range.high].some((end) => Number.isFinite(end) && Math.abs(end) > WIDEST_TABLE)) {
      return reader.complain(at, `The keys of ${name} are limited to ±${grouped(WIDEST_TABLE)}.`) ?? [];
    }
    return [{ ...range, key, at, cell: readValue(reader, shape.of, value, name) }];
  });
  const fault = rows.length === entries.length ? findRangeFault(rows) : undefined;
  if (fault !== undefined) reader.complain(fault.row.at, fault.message);
  return Object.fromEntries(sortRanges(rows).map(({ key, cell }) => [key, cell]));
}
