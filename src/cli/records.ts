import { extname } from "node:path";
import { InputError, type RunOptions, type RunResult } from "../index.ts";
import { csvWriter, UnsavedResult } from "../library/shell.ts";
import { WholeFile } from "../node/whole-file.ts";
import { quote } from "../results/spelling.ts";
import { host } from "./host.ts";

type OnRecords = NonNullable<RunOptions["onRecords"]>;

const JSON_LINES = /^\.(jsonl?|ndjson)$/i;
const OTHER_FORMATS = /^\.(tsv|xls[xmb]?|ods|html?|md|xml|ya?ml|parquet|arrow|feather|sqlite|db|pdf|gz|zip|zst)$/i;

const jsonLines = (...[rows, columns]: Parameters<OnRecords>): string =>
  rows.map((row) => `${JSON.stringify(Object.fromEntries(columns.map((name, i) => [name, row[i]])))}\n`).join("");

/** Runs with a row for each battle streamed to a file. If the file fails, the run still goes on to its result. */
export async function withRecords(
  path: string,
  locale: string | undefined,
  run: (onRecords: OnRecords) => Promise<RunResult>,
): Promise<RunResult> {
  if (OTHER_FORMATS.test(extname(path)))
    throw new InputError(`--records writes CSV or JSON Lines, so end ${quote(path)} in .csv or .jsonl.`);
  const writer = JSON_LINES.test(extname(path)) ? undefined : await csvWriter(locale);
  host.files.reserve(path, "--records");
  let file: WholeFile | undefined;
  let failure: InputError | undefined;
  const attempt = (act: (opened: WholeFile, isNew: boolean) => void): void => {
    if (failure !== undefined) return;
    try {
      const isNew = file === undefined;
      file ??= new WholeFile(path);
      act(file, isNew);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      failure = error;
    }
  };
  try {
    const result = await run((rows, columns) =>
      attempt((opened, isNew) => {
        if (writer !== undefined && isNew) opened.write(writer.start + writer.rows([columns]));
        opened.write(writer?.rows(rows) ?? jsonLines(rows, columns));
      }),
    );
    if (file !== undefined) attempt((opened) => opened.commit());
    if (failure !== undefined) throw new UnsavedResult(failure, result);
    return result;
  } finally {
    file?.discard();
  }
}
