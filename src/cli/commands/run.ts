import { replay, run } from "../../library/simulate.ts";
import type { StrongPlay } from "../../results/play.ts";
import { type Command, PLAY_FLAGS, SIMULATION_FLAGS, SPLIT_FLAGS } from "../flags.ts";
import { host } from "../host.ts";
import { withRecords } from "../records.ts";
import { simulate } from "../simulate.ts";

/** The paths that put strong play into a scenario, so that a replay needn't search for it again. */
function settingsOf({ policies, seats }: StrongPlay): string[] {
  const written = Object.entries(policies).map(([name, policy]) => [`policies.${name}`, policy]);
  return [...written, ...Object.entries(seats)].map(([path, value]) => `${path}=${JSON.stringify(value)}`);
}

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
      ({ examples, play }, { seed, variant, timeout, signal, play: asked }) => {
        const seated = asked === "expert" ? asked : undefined;
        const set = [...args.list("set"), ...(play ?? []).flatMap(settingsOf)];
        return Promise.all(
          Object.values(examples.typical).flatMap((battle) =>
            battle === null
              ? []
              : [replay(host, scenario, { seed, variant, set, timeout, signal, battle, play: seated, threads: 1 })],
          ),
        );
      },
    );
  },
};
