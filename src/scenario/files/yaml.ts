import {
  isAlias,
  isMap,
  isScalar,
  isSeq,
  LineCounter,
  type Pair,
  parseDocument,
  type Scalar as YamlScalar,
} from "yaml";
import { hasThousandsComma, THOUSANDS_COMMA } from "../../expr/tokens.ts";
import { LIMITS } from "../../results/limits.ts";
import { InputError, type Position, type Problem } from "../../results/problems.ts";
import { fold, grouped, quote } from "../../results/spelling.ts";
import { type Entry, entriesOf, mapping, type Node, type Scalar, scalar } from "../document.ts";
import { findSplitExpressions } from "./split-expressions.ts";

const TOO_DEEP = `Nesting is limited to ${LIMITS.nesting} levels.`;
const CURLY_QUOTED = /^(?:[“„”]([^“”„]*)[“”]|[‘‚]([^‘‚]*)[‘’])$/;
const HINTS: Record<string, string> = {
  TAB_AS_INDENT: " Indent with spaces.",
  BLOCK_AS_IMPLICIT_KEY: ' Check the indentation, and put text that has ": " in it between quotes.',
  MULTIPLE_DOCS: ' Remove the "---".',
};

const LINE_HINTS: [RegExp, string][] = [
  [/[“”‘’]/, "This line has curly quotes: use straight ones."],
  [/(^|[{,])\s*>=? ?-?\d+ *:/, 'Put a key that starts with ">" in quotes, as in ">=11".'],
];

const FILE_HINTS: [RegExp, string][] = [
  [/^```/m, "Remove the lines of ``` round the text."],
  [/^\s*\/\//m, 'A comment starts with "#", not "//".'],
  [/^[^\s{[][^\n]*\n *\t/m, "The file is indented with tabs: use spaces."],
];

const hintFor = (text: string, hints: [RegExp, string][]): string | undefined =>
  hints.find(([pattern]) => pattern.test(text))?.[1];

type Located = { range?: readonly number[] | null; tag?: string; anchor?: string };

/**
 * Reads YAML 1.2, of which JSON is a part. Text from a flag, for which `isFile` is false, has no lines to name, and
 * text from a sheet's cell is all at the cell's position.
 */
export function parseYaml(text: string, file: string | Position, isFile = true): Node {
  const lines = new LineCounter();
  const position = (offset: number): Position => {
    if (typeof file !== "string") return file;
    const { line, col } = lines.linePos(offset);
    return isFile ? { file, line, column: col } : { file };
  };
  // A word processor's no-break spaces look like spaces, and YAML would take them for part of a name.
  const plain = text.replace(/[\u00a0\u202f]/g, " ");
  const document = parseDocument(plain, {
    schema: "failsafe",
    uniqueKeys: false,
    prettyErrors: false,
    lineCounter: lines,
  });
  const converter = new Converter(plain, position);
  const errors = document.errors.slice(0, 10).map(({ pos, code, message }) => {
    const cause = /call stack/.test(message)
      ? TOO_DEEP
      : `${message.replace(/; please use.*|\.$/, "")}.${HINTS[code] ?? ""}`;
    const line = plain.slice(plain.lastIndexOf("\n", pos[0]) + 1).split("\n", 1)[0] as string;
    const likely = hintFor(line, LINE_HINTS) ?? hintFor(plain, FILE_HINTS);
    return { ...position(pos[0]), message: likely === undefined ? cause : `${cause} ${likely}` };
  });
  // One split expression makes YAML find several faults, and none of them says why.
  const refuse = (problems: readonly Problem[]): never => {
    const splits = findSplitExpressions(plain).map(({ offset, message }) => ({ ...position(offset), message }));
    throw new InputError(splits.length > 0 ? splits : problems);
  };
  if (errors.length > 0) refuse(errors);
  const root = converter.convert(document.contents, position(0), 0, false);
  if (converter.problems.length > 0) refuse(converter.problems);
  return root;
}

class Converter {
  readonly problems: Problem[] = [];
  private readonly source: string;
  private readonly position: (offset: number) => Position;
  /** An anchor's tree and how many values it holds. It is null while the anchor is still being read. */
  private readonly anchors = new Map<string, { node: Node; size: number; depth: number } | null>();
  private size = 0;
  private deepest = 0;

  constructor(source: string, position: (offset: number) => Position) {
    this.source = source;
    this.position = position;
  }

  convert(yaml: unknown, parent: Position, depth: number, inFlow: boolean): Node {
    const { range, tag, anchor } = (yaml ?? {}) as Located;
    const at = range ? this.position(range[0] as number) : parent;
    if (tag !== undefined && !tag.startsWith("tag:")) {
      this.problems.push({ ...at, message: 'YAML takes a leading "!" for a tag and drops it. Write "not" instead.' });
    }
    if (isAlias(yaml)) return this.follow(yaml.source, at, depth);
    const [sizeBefore, deepestBefore] = [this.size, this.deepest];
    this.deepest = 0;
    this.grow(1, depth, at);
    if (anchor !== undefined) this.anchors.set(anchor, null);
    const node = this.convertValue(yaml, at, depth, inFlow);
    if (anchor !== undefined)
      this.anchors.set(anchor, { node, size: this.size - sizeBefore, depth: this.deepest - depth });
    this.deepest = Math.max(this.deepest, deepestBefore);
    return node;
  }

  private grow(size: number, depth: number, at: Position): void {
    this.size += size;
    this.deepest = Math.max(this.deepest, depth);
    if (depth > LIMITS.nesting) throw new InputError([{ ...at, message: TOO_DEEP }]);
    if (this.size <= LIMITS.valuesInFile) return;
    const message = `A file is limited to ${grouped(LIMITS.valuesInFile)} values, counting what its aliases repeat.`;
    throw new InputError([{ ...at, message }]);
  }

  private follow(name: string, at: Position, depth: number): Node {
    const anchored = this.anchors.get(name);
    if (anchored) {
      this.grow(anchored.size, depth + anchored.depth, at);
      return anchored.node;
    }
    const cause = anchored === null ? "is circular: it is inside the value that it repeats" : "has no anchor before it";
    this.problems.push({ ...at, message: `The alias *${name} ${cause}.` });
    return scalar(null, at);
  }

  private convertValue(yaml: unknown, at: Position, depth: number, inFlow: boolean): Node {
    if (isSeq(yaml))
      return {
        kind: "list",
        at,
        items: yaml.items.map((item) => this.convert(item, at, depth + 1, yaml.flow === true)),
      };
    if (isMap(yaml)) return this.convertMap(yaml.items, at, depth + 1, yaml.flow === true);
    return isScalar(yaml) ? this.convertScalar(yaml, at, inFlow) : scalar(null, at);
  }

  private convertScalar({ value, type, range }: YamlScalar, at: Position, inFlow: boolean): Scalar {
    const written = String(value ?? "");
    const isPlain = type === "PLAIN";
    if (isPlain && written === "") return scalar(null, at);
    if (isPlain && /^(null|~)$/i.test(written)) return { ...scalar(null, at), indent: 0 };
    const after = this.source.slice(range?.[1], (range?.[1] ?? 0) + 20);
    const isCut = written.split("(").length > written.split(")").length && /^\s*,/.test(after);
    if (isPlain && inFlow && isCut) {
      const message = `YAML splits ${quote(`${written}, …`)} at the comma, because it is inside { } or [ ]. Put it in quotes, or write it in block style, on a line of its own.`;
      this.problems.push({ ...at, message });
    }
    if (isPlain && inFlow && hasThousandsComma(written.slice(-4) + /^(,\d+)?/.exec(after)?.[0]))
      this.problems.push({ ...at, message: THOUSANDS_COMMA });
    const curly = isPlain ? CURLY_QUOTED.exec(written) : null;
    const text = (curly?.[1] ?? curly?.[2] ?? written).trim().normalize("NFC");
    const indent = this.source.slice(range?.[0], range?.[1]).split("\n", 1)[0]?.indexOf(text) ?? -1;
    return { kind: "scalar", text, at, ...(indent >= 0 && { indent }) };
  }

  private convertMap(pairs: readonly Pair[], at: Position, depth: number, inFlow: boolean): Node {
    const entries = new Map<string, Entry>();
    const inherited: Entry[] = [];
    for (const pair of pairs) {
      const key = this.convert(pair.key, at, depth, false);
      const value = this.convert(pair.value, key.at, depth, inFlow);
      const twin = key.kind === "scalar" ? entries.get(fold(key.text ?? "")) : undefined;
      if (key.kind !== "scalar" || !key.text)
        this.problems.push({ ...key.at, message: "Expected a name before the colon." });
      else if (key.text === "<<") {
        const sources = value.kind === "list" ? value.items : [value];
        if (sources.some(({ kind }) => kind !== "map"))
          this.problems.push({ ...key.at, message: '"<<" takes a map, or a list of maps.' });
        inherited.push(...sources.toReversed().flatMap(entriesOf));
      } else if (twin !== undefined) {
        const first = twin.at.line === undefined ? "" : ` It is also on line ${twin.at.line}.`;
        this.problems.push({ ...key.at, message: `Duplicate key: ${quote(key.text)} is written twice.${first}` });
      } else entries.set(fold(key.text), { key: key.text, at: key.at, value });
    }
    return mapping([...inherited, ...entries.values()], at);
  }
}
