import { compileAs } from "../../expr/compile.ts";
import { paramScope } from "../../expr/params.ts";
import { parseExpression } from "../../expr/parse.ts";
import { parseRange, type Range, sortRanges } from "../../expr/ranges.ts";
import { BattleFault, EXPRESSION_RUNTIME, evaluate } from "../../expr/runtime.ts";
import { INTEGER, wordsOf, wordValue, yesNoValue } from "../../expr/types.ts";
import type { Binding, Data, Fields } from "../../results/scenario.ts";
import { type Dice, type LookUp, type ShapeData, typeOf } from "../contract/shapes.ts";
import type { Core } from "./core.ts";

export interface Loading {
  core: Core;
  params: readonly Binding[];
  /** Whether dice must note their faces. */
  watched: boolean;
}

/** A row such as `12..` is stored for this many keys past its end, so that nearly every look-up is a plain index. */
const MARGIN = 16;

class RangeTable<Cell> implements LookUp<Cell> {
  private readonly name: string;
  private readonly first: number;
  /** One for each key from below the lowest named end to above the highest. */
  private readonly cells: (Cell | undefined)[];

  constructor(name: string, rows: (Range & { cell: Cell })[]) {
    const ends = rows.flatMap(({ low, high }) => [low, high]).filter(Number.isFinite);
    this.name = name;
    this.first = (Math.min(...ends) - MARGIN) | 0;
    this.cells = Array.from({ length: Math.max(...ends) + MARGIN + 1 - this.first }, (_, i) => {
      return rows.find(({ low, high }) => low <= this.first + i && this.first + i <= high)?.cell;
    });
  }

  at(key: number): Cell {
    const step = key - this.first;
    const cell = this.cells[step >= 0 && step < this.cells.length ? step : step < 0 ? 0 : this.cells.length - 1];
    return cell === undefined ? this.missing(key) : cell;
  }

  private missing(key: number): never {
    throw new BattleFault(`the look-up of ${key} is outside the table "${this.name}"`);
  }
}

function loadDice(text: string, { core, params, watched }: Loading): Dice {
  const { scope, helpers } = paramScope(params, core.scales, { stream: () => "stream", watched });
  const code = compileAs(parseExpression(text), scope, INTEGER);
  const source = `${helpers.join("\n")}\nreturn (stream) => whole(${code});`;
  if (!core.compiled.has(source)) core.compiled.set(source, evaluate(source, EXPRESSION_RUNTIME));
  return { text, roll: core.compiled.get(source) as Dice["roll"] };
}

function isOfForm(shape: ShapeData, data: Data | undefined): boolean {
  const type = typeOf(shape);
  if (typeof data === "string")
    return type === undefined ? shape.kind === "dice" : (wordsOf(type)?.words.includes(data) ?? false);
  if (typeof data === "number") return shape.kind === "integer" && data >= shape.min && data <= shape.max;
  if (typeof data === "boolean" || Array.isArray(data)) return shape.kind === (Array.isArray(data) ? "list" : "yesNo");
  const keys =
    shape.kind === "record" ? Object.keys(shape.members) : shape.kind === "byWord" ? shape.set.words : undefined;
  return keys === undefined ? shape.kind === "table" : keys.every((key) => Object.hasOwn(data ?? {}, key));
}

/** Turns a resolved scenario's value, already checked, into what rule code sees. */
export function loadValue(shape: ShapeData, data: Data | undefined, name: string, loading: Loading): unknown {
  const members = data as Fields;
  const load = (inner: ShapeData, value: Data | undefined): unknown => loadValue(inner, value, name, loading);
  switch (shape.kind) {
    case "integer":
      return (
        (typeof data === "string" && shape.scale ? (wordValue(shape.scale, data) as number) : (data as number)) | 0
      );
    case "word":
      return wordValue(shape.set, String(data));
    case "yesNo":
      return yesNoValue(String(data));
    case "dice":
      return loadDice(data as string, loading);
    case "optional":
      return data === null || data === undefined || data === "none" ? null : load(shape.of, data);
    case "list":
      return (data as Data[]).map((item) => load(shape.of, item));
    case "byWord":
      return shape.set.words.map((word) => load(shape.of, members[word]));
    case "record":
      return Object.fromEntries(Object.entries(shape.members).map(([key, inner]) => [key, load(inner, members[key])]));
    case "either": {
      const [form, inner] = Object.entries(shape.members).find(([, one]) => isOfForm(one, data)) as [string, ShapeData];
      return { form, [form]: load(inner, data) };
    }
    case "table": {
      const rows = Object.entries(members).map(([key, cell]) => ({
        ...(parseRange(key) as Range),
        cell: load(shape.of, cell),
      }));
      return new RangeTable(name, sortRanges(rows));
    }
    default:
      return data;
  }
}
