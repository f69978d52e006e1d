import { extname } from "node:path";
import type { RunOptions, RunResult } from "../../index.ts";
import { csvWriter } from "../../library/shell.ts";
import { replay, run } from "../../library/simulate.ts";
import { WholeFile } from "../../node/whole-file.ts";
import { type Arguments, type Command, SIMULATION_FLAGS, SPLIT_FLAGS } from "../flags.ts";
import { host } from "../host.ts";
import { simulate } from "../simulate.ts";

/** Runs with a row for each battle streamed to a file: JSON Lines for `.jsonl`, and otherwise CSV. */
async function runWithRecords(args: Arguments, path: string, options: RunOptions): Promise<RunResult> {
  const writer = /^\.(jsonl|ndjson)$/i.test(extname(path)) ? undefined : await csvWriter(args.text("csv-locale"));
  host.files.reserve(path, "--records");
  const file = new WholeFile(path);
  let hasHeadings = false;
  const onRecords: RunOptions["onRecords"] = (rows, columns) => {
    if (writer !== undefined && !hasHeadings) file.write(writer.start + writer.rows([columns]));
    hasHeadings = true;
    file.write(
      writer?.rows(rows) ??
        rows.map((row) => `${JSON.stringify(Object.fromEntries(columns.map((name, i) => [name, row[i]])))}\n`).join(""),
    );
  };
  try {
    const result = await run(host, args.required("scenario"), { ...options, onRecords });
    file.commit();
    return result;
  } finally {
    file.discard();
  }
}

export const runCommand: Command = {
  usage: "run <scenario>",
  about: "Say who wins, how, and at what cost",
  flags: {
    by: "EXPRESSION Split the result by something read at each battle's end",
    records: "FILE Write a row for each battle, as .csv or .jsonl",
    ...SIMULATION_FLAGS,
    ...SPLIT_FLAGS,
  },
  examples: [
    ["run sloop-and-galleon --battles 1M", "A bundled scenario"],
    ["run frigate-duel --set Hawk.guns=Superb --precision 0.5%", "With one value changed"],
    ["run convoy --out convoy.html --out convoy.csv", "A page to send, and a spreadsheet"],
  ],
  act(args) {
    const [scenario, by, records] = [args.required("scenario"), args.text("by"), args.text("records")];
    return simulate(
      args,
      "run",
      (options) =>
        records === undefined
          ? run(host, scenario, { ...options, by })
          : runWithRecords(args, records, { ...options, by }),
      ({ examples }, { seed, variant, set }) =>
        Promise.all(
          Object.values(examples.typical).flatMap((battle) =>
            battle === null ? [] : [replay(host, scenario, { seed, variant, set, battle })],
          ),
        ),
    );
  },
};
