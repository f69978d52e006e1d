import { extname } from "node:path";
import { type Format, InputError, type ReplayResult, type Result, type RulesResult } from "../index.ts";
import { checkFormat, csvWriter, FORMATS, printable, render } from "../library/shell.ts";
import { findWord, quote, unknown } from "../results/spelling.ts";
import type { Arguments } from "./flags.ts";
import { host } from "./host.ts";

const EXTENSIONS: Record<string, Format> = {
  ".txt": "table",
  ".json": "json",
  ".csv": "csv",
  ".md": "md",
  ".html": "html",
  ".htm": "html",
  ".xml": "junit",
};
const ALIASES: Record<string, Format> = { text: "table", markdown: "md" };

export function print(text: string): Promise<void> {
  return new Promise((done) => process.stdout.write(text, () => done()));
}

/** Undefined for a pipe or a file, and for a terminal that gives its width as 0. */
export function terminalWidth(): number | undefined {
  return process.stdout.columns || undefined;
}

/** To standard error, with users' text made harmless line by line. */
export function tell(text: string): void {
  process.stderr.write(`${text.split("\n").map(printable).join("\n")}\n`);
}

/** Where a result goes, and in what formats. It is settled, and each file is tried, before any battle is fought. */
export class Output {
  private readonly args: Arguments;
  /** Standard output has no file. */
  private readonly targets: { file?: string; format: Format }[];

  private constructor(args: Arguments, kind: string, usual: Format) {
    const written = args.text("format");
    const known = written === undefined ? undefined : findWord(written, [...FORMATS, ...Object.keys(ALIASES)]);
    if (written !== undefined && known === undefined) throw new InputError(unknown("format", written, FORMATS));
    const format = known === undefined ? undefined : (ALIASES[known] ?? (known as Format));
    const files = args.list("out").map((file) => {
      const byName = EXTENSIONS[extname(file).toLowerCase()] ?? format;
      if (byName !== undefined) return { file, format: byName };
      throw new InputError(
        `Can't tell the format of --out ${quote(file)}. End it in ${Object.keys(EXTENSIONS).join(", ")}, or give --format.`,
      );
    });
    this.args = args;
    this.targets = [...files, { format: format ?? (files.length > 0 ? "table" : usual) }];
    for (const target of this.targets) checkFormat(kind, target.format);
  }

  static async prepare(args: Arguments, kind: string, usual: Format = "table"): Promise<Output> {
    const output = new Output(args, kind, usual);
    if (args.flag("histograms") && !(output.has("csv") && /^(run|compare|weights|sweep)$/.test(kind))) {
      throw new InputError("--histograms is for the CSV of run, compare, weights and sweep.");
    }
    if (args.text("csv-locale") !== undefined) await csvWriter(args.text("csv-locale"));
    for (const file of args.list("out")) host.files.reserve(file, "--out");
    return output;
  }

  has(format: Format): boolean {
    return this.targets.some((target) => target.format === format);
  }

  async write(result: Result | RulesResult, replays?: readonly ReplayResult[]): Promise<void> {
    const options = { csvLocale: this.args.text("csv-locale"), histograms: this.args.flag("histograms"), replays };
    for (const { file, format } of this.targets) {
      const text = await render(result, {
        ...options,
        format,
        width: file === undefined ? terminalWidth() : undefined,
      });
      if (file === undefined) await print(text);
      else host.files.write(file, text);
    }
    for (const warning of "warnings" in result ? result.warnings : []) tell(`Warning: ${warning}`);
  }
}
