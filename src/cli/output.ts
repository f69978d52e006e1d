import { fstatSync, writeFileSync } from "node:fs";
import { extname } from "node:path";
import { type Format, InputError, type Problem, type ReplayResult, type ReportOptions } from "../index.ts";
import {
  checkFormat,
  csvWriter,
  FORMATS,
  jsonPieces,
  printable,
  type Reportable,
  render,
  renderCsv,
  withoutRoughChances,
} from "../library/shell.ts";
import { causeOf, WholeFile } from "../node/whole-file.ts";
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

/** Why standard output is not whole, if it isn't. The command goes on, and fails at the end. */
export const standardOutput: { failure?: InputError } = {};

export function noteOutputError(error: unknown): void {
  // A reader such as `head` may close the pipe early, which is no fault.
  if ((error as NodeJS.ErrnoException).code !== "EPIPE")
    standardOutput.failure ??= new InputError(`Can't write the output: ${causeOf(error)}.`);
}

async function printPieces(pieces: Iterable<string>): Promise<void> {
  for (const piece of pieces) {
    try {
      // Node's own stream doesn't notice when a disk takes only the start of a text.
      if (fstatSync(process.stdout.fd).isFile()) writeFileSync(process.stdout.fd, piece);
      else
        await new Promise<void>((done, fail) => process.stdout.write(piece, (error) => (error ? fail(error) : done())));
    } catch (error) {
      return noteOutputError(error);
    }
  }
}

export function print(text: string): Promise<void> {
  return printPieces([text]);
}

function savePieces(path: string, pieces: Iterable<string>): void {
  const file = new WholeFile(path);
  try {
    for (const piece of pieces) file.write(piece);
    file.commit();
  } finally {
    file.discard();
  }
}

/** Undefined for a pipe or a file, and for a terminal that gives its width as 0. */
export function terminalWidth(): number | undefined {
  return process.stdout.columns || undefined;
}

/** To standard error, with users' text made harmless line by line. */
export function tell(text: string): void {
  process.stderr.write(`${text.split("\n").map(printable).join("\n")}\n`);
}

const asAsked = (result: Reportable): Reportable => (result.kind === "replay" ? withoutRoughChances(result) : result);

/** The text of JSON and CSV may be far larger than the result, and so is never made whole. */
async function piecesOf(result: Reportable, options: ReportOptions, isPrinted: boolean): Promise<Iterable<string>> {
  if (options.format === "json") return jsonPieces(asAsked(result));
  // A file starts with a byte-order mark, as CSV for any locale does.
  if (options.format === "csv")
    return renderCsv(asAsked(result), { ...options, csvLocale: options.csvLocale ?? (isPrinted ? undefined : "en") });
  return [await render(result, isPrinted ? { ...options, width: terminalWidth() } : options)];
}

/** Standard output has no file. */
interface Target {
  file?: string;
  format: Format;
}

/** One target that fails doesn't stop the others. All the failures are thrown at the end. */
async function writeAll(
  targets: readonly Target[],
  piecesFor: (format: Format, isPrinted: boolean) => Promise<Iterable<string>>,
): Promise<void> {
  const problems: Problem[] = [];
  for (const { file, format } of targets) {
    try {
      const pieces = await piecesFor(format, file === undefined);
      if (file === undefined) await printPieces(pieces);
      else savePieces(file, pieces);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(...error.problems);
    }
  }
  if (problems.length > 0) throw new InputError(problems);
}

/** What the user called the files, for the commands that a report suggests. */
function originOf(args: Arguments): Pick<ReportOptions, "scenarios" | "baseline"> {
  const scenarios = [...args.list("scenario"), ...args.list("scenarios")];
  return { scenarios: scenarios.length === 0 ? undefined : scenarios, baseline: args.text("baseline") };
}

/** Where a result goes, and in what formats. It is settled, and each file is tried, before any battle is fought. */
export class Output {
  private readonly args: Arguments;
  private readonly targets: Target[];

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

  async write(result: Reportable, replays?: readonly ReplayResult[]): Promise<void> {
    const options = {
      csvLocale: this.args.text("csv-locale"),
      histograms: this.args.flag("histograms"),
      detail: this.args.flag("detail"),
      replays,
      ...originOf(this.args),
    };
    try {
      await writeAll(this.targets, (format, isPrinted) => piecesOf(result, { ...options, format }, isPrinted));
    } finally {
      for (const warning of "warnings" in result ? result.warnings : []) tell(`Warning: ${warning}`);
    }
  }

  /** A document runs to pages, so it is printed only if no file is named, or a format is. */
  async writeDocument(textOf: (format: Format, width?: number) => Promise<string>): Promise<void> {
    const files = this.targets.filter(({ file }) => file !== undefined);
    const isFilesOnly = files.length > 0 && this.args.text("format") === undefined;
    await writeAll(isFilesOnly ? files : this.targets, async (format, isPrinted) => [
      await textOf(format, isPrinted ? terminalWidth() : undefined),
    ]);
    for (const { file } of files) tell(`Wrote ${file}.`);
  }
}
