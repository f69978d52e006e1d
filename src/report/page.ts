// What a result says, apart from how it looks. The terminal, Markdown and HTML all print one of these.
import type { OutlineItem } from "../results/briefing.ts";
import type { CheckOutcome, Interval, Result } from "../results/results.ts";

/** A figure: how it reads, and the numbers behind it. */
export interface Figure extends Interval {
  text: string;
}

export type Cell = string | number | Figure;

export interface Table {
  kind: "table";
  columns: string[];
  rows: Cell[][];
  /** A column of rates, to draw as bars in the terminal. */
  bars?: number;
}

export interface Mark extends Interval {
  label: string;
  group?: string;
  /** Whose figure it is, which gives it that side's colour. */
  side?: string;
}

/** `percent` charts hold fractions, and show them as percentages or points. With a `side`, every mark is that side's. */
export type Chart = { kind: "chart"; title: string; unit: string; percent: boolean; side?: string } & (
  | { form: "bars" | "forest"; marks: Mark[] }
  | { form: "curves"; axis: string; marks: Mark[]; fair?: number }
  | { form: "histogram"; bins: [value: number, share: number][] }
  | { form: "stacks"; marks: { label: string; side: string; group: string; value: number }[] }
  | {
      form: "heat";
      rowTitle: string;
      columnTitle: string;
      marks: { row: string; column: string; value: number | null }[];
      /** What the colours span. With `sides`, the values are the first one's edge, and take the leader's colour. */
      scale: { least: number; most: number; sides?: readonly [string, string] };
    }
);

export type Block =
  | Table
  | Chart
  | { kind: "text"; text: string }
  | { kind: "list"; items: string[] }
  | { kind: "outline"; items: OutlineItem[] }
  | { kind: "code"; text: string };

export interface Section {
  heading: string;
  blocks: Block[];
  /** Left out of the terminal, where room is short, and folded away in HTML. */
  isDetail?: boolean;
  /** A detail that is for looking things up in, and is printed only if it was opened. */
  isReference?: boolean;
  /** Left out of the terminal, whose reader has the scenario to hand. */
  isBackground?: boolean;
}

/** The options of the library's function for a command. `variants` are the words after the scenario of `compare`. */
export type CommandOptions = Record<string, string | number | boolean | string[] | undefined>;

export interface Command {
  kind: Result["kind"] | "sheet";
  /** As the user named them. */
  scenarios: string[];
  /** Whether those are only stand-ins, since the user's names are not known. */
  hasStandIns: boolean;
  options: CommandOptions;
  /** All that follows the kind on a command line, unquoted. */
  words: string[];
}

export interface NextStep {
  advice: string;
  command?: Command;
}

export interface Page {
  title: string;
  subtitle: string;
  /** The answer, in a sentence. */
  answer: string;
  /** Of checks, taken together. */
  verdict?: CheckOutcome["verdict"];
  /** In the scenario's order, which gives each its colour. */
  sides?: readonly [string, string];
  sections: Section[];
  next?: NextStep[];
}

export const NEXT_HEADING = "What to do next";

/** A sign and a word, so that no verdict rests on colour. */
export const BANNERS = { pass: "✓ PASSED", fail: "✗ FAILED", inconclusive: "? INCONCLUSIVE" };

export function text(words: string): Block {
  return { kind: "text", text: words };
}

export function table(columns: string[], rows: Cell[][], bars?: number): Block[] {
  return rows.length === 0 ? [] : [{ kind: "table", columns, rows, bars }];
}

export function cellText(cell: Cell | undefined): string {
  return typeof cell === "object" ? cell.text : String(cell ?? "");
}

export function isNumeric({ rows }: Table, column: number): boolean {
  return rows.some((row) => row[column] !== undefined && typeof row[column] !== "string");
}
