import { run } from "../../library/simulate.ts";
import { typicalBattles } from "../../library/typical-battles.ts";
import { type Command, PLAY_FLAGS, SIMULATION_FLAGS, SPLIT_FLAGS } from "../flags.ts";
import { host } from "../host.ts";
import { withRecords } from "../records.ts";
import { simulate } from "../simulate.ts";

export const runCommand: Command = {
  usage: "run <scenario>",
  about: "Say who wins, how, and at what cost",
  flags: {
    by: "EXPRESSION Split the result by something read at each battle's end",
    records: "FILE Write a row for each battle, as .csv or .jsonl",
    observed: "FILE Test games that were really played, from a CSV file with a winner column and any metrics",
    ...PLAY_FLAGS,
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
    const observed = args.text("observed");
    return simulate(
      args,
      "run",
      (options) =>
        records === undefined
          ? run(host, scenario, { ...options, by, observed })
          : withRecords(records, args.text("csv-locale"), (onRecords) =>
              run(host, scenario, { ...options, by, observed, onRecords }),
            ),
      (result, options) => typicalBattles(host, scenario, result, options),
    );
  },
};
