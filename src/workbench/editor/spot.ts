// Finds where in a YAML file's tree a place in its text is. A parser would give up on what is still being typed.

/** A key, or `null` for an item of a list. */
export type Step = string | null;

export interface Spot {
  /** The way to the map or list that it is in, or to the key whose value it is. */
  path: Step[];
  /** For each step: the keys of the map that it is a key of, each with the keys and the text that it holds. */
  holders: Held[];
  /** What is at the end of `path`. */
  held: Held;
  /** A word that stands alone, with no colon before or after it, may become either. */
  role: "key" | "value" | "either";
  /** Whether a colon follows it. */
  hasColon: boolean;
  /** The whole key or value, as far as it is on this line, without quotes. */
  from: number;
  to: number;
}

export interface Held {
  keys: Map<string, Held>;
  text?: string;
}

interface Level {
  step: Step;
  held: Held;
  /** The column of its key or dash. */
  indent: number;
}

/** Stands at the cursor while the text is read, so that there is always a word there. */
const CURSOR = "\ue000";
/** No more is read on each side of the cursor, so that a huge file stays quick. */
export const REACH = 60_000;

const QUOTED = /"(?:[^"\\]|\\.)*"?|'(?:[^']|'')*'?/y;
const PLAIN = /(?:[^\s:]|:(?=[^\s\ue000])|\s+(?=[^\s#:]))+/y;
const PLAIN_IN_FLOW = /(?:[^\s:,[\]{}]|:(?=[^\s,[\]{}\ue000])|\s+(?=[^\s#:,[\]{}]))+/y;
const COLON = /\s*:/y;
const SKIPPED = /(?:\s+|[&!]\S*)*/y;

function match(pattern: RegExp, line: string, column: number): string {
  pattern.lastIndex = column;
  return pattern.exec(line)?.[0] ?? "";
}

const empty = (): Held => ({ keys: new Map() });

class Scanner {
  spot: Spot | undefined;
  private readonly root = empty();
  private readonly levels: Level[] = [];
  /** The brackets that are open, each with how many levels there were outside it. */
  private readonly brackets: { isMap: boolean; outside: number }[] = [];

  readLine(line: string, start: number): void {
    const indent = line.search(/\S/);
    if (indent < 0) return;
    const { levels, brackets } = this;
    const owner = levels[(brackets[0]?.outside ?? levels.length) - 1];
    const isInside = indent > (owner?.indent ?? -1);
    if (brackets.length === 0 && isInside && owner?.held.text !== undefined) {
      // A value that runs over several lines.
      if (line[indent] !== "#") this.meet(line.trim(), start + indent, "value", false);
      return;
    }
    if (line[indent] === "#") return;
    // A bracket that was never closed ends with its block.
    if (!isInside && !/[\]}]/.test(line[indent] as string))
      levels.length = brackets.splice(0)[0]?.outside ?? levels.length;
    if (brackets.length === 0) this.leaveBlocks(indent, /^-(\s|$)/.test(line.slice(indent)));
    let isAfterColon = false;
    for (
      let column = indent;
      column < line.length && line[column] !== "#";
      column += match(SKIPPED, line, column).length
    ) {
      const symbol = line[column] as string;
      if (symbol === "-" && brackets.length === 0 && !isAfterColon && /\s/.test(line[column + 1] ?? " "))
        this.enter(null, column++);
      else if ("[{".includes(symbol) || (brackets.length > 0 && ",]}".includes(symbol))) {
        this.punctuate(symbol);
        column++;
      } else {
        const isQuoted = "\"'".includes(symbol);
        const token = match(isQuoted ? QUOTED : brackets.length > 0 ? PLAIN_IN_FLOW : PLAIN, line, column) || symbol;
        const colon = match(COLON, line, column + token.length);
        const text = isQuoted ? token.slice(1, token.length > 1 && token.endsWith(symbol) ? -1 : undefined) : token;
        this.meet(
          text,
          start + column + Number(isQuoted),
          colon ? "key" : this.roleOfLoneWord(isAfterColon),
          colon !== "",
        );
        if (colon) this.enter(text.replace(CURSOR, ""), column);
        isAfterColon = colon !== "";
        column += token.length + colon.length;
      }
    }
  }

  private get held(): Held {
    return this.levels.at(-1)?.held ?? this.root;
  }

  private roleOfLoneWord(isAfterColon: boolean): Spot["role"] {
    const bracket = this.brackets.at(-1);
    if (bracket?.isMap) return this.levels.length > bracket.outside ? "value" : "key";
    if (bracket !== undefined || isAfterColon) return "value";
    return this.held.keys.size > 0 ? "key" : "either";
  }

  /** A list may stand at its key's own indent. */
  private leaveBlocks(indent: number, isItem: boolean): void {
    const isLeft = ({ step, indent: own }: Level): boolean =>
      own > indent || (own === indent && (!isItem || step === null));
    while (this.levels.length > 0 && isLeft(this.levels.at(-1) as Level)) this.levels.pop();
  }

  private enter(step: Step, indent: number): void {
    const held = empty();
    if (step !== null) this.held.keys.set(step, held);
    this.levels.push({ step, held, indent });
  }

  private punctuate(symbol: string): void {
    const { brackets, levels } = this;
    if ("[{".includes(symbol)) brackets.push({ isMap: symbol === "{", outside: levels.length });
    const bracket = brackets.at(-1) as (typeof brackets)[number];
    levels.length = bracket.outside;
    if ("]}".includes(symbol)) brackets.pop();
    else if (!bracket.isMap) this.enter(null, Number.POSITIVE_INFINITY);
  }

  private meet(text: string, from: number, role: Spot["role"], hasColon: boolean): void {
    const { levels, held } = this;
    if (role === "value") held.text ??= text.replace(CURSOR, "");
    if (!text.includes(CURSOR)) return;
    const holders = [this.root, ...levels.map((level) => level.held)].slice(0, -1);
    this.spot = {
      path: levels.map(({ step }) => step),
      holders,
      held,
      role,
      hasColon,
      from,
      to: from + text.length - 1,
    };
  }
}

/** There is none in a comment, or between a closing bracket and what follows. */
export function spotAt(text: string, offset: number): Spot | undefined {
  const scanner = new Scanner();
  let start = 0;
  for (const line of `${text.slice(0, offset)}${CURSOR}${text.slice(offset)}`.split("\n")) {
    scanner.readLine(line, start);
    start += line.length + 1;
  }
  return scanner.spot;
}
