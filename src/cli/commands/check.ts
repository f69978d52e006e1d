import { check } from "../../library/simulate.ts";
import { type Command, PLAY_FLAGS, SIMULATION_FLAGS } from "../flags.ts";
import { host } from "../host.ts";
import { simulate } from "../simulate.ts";

export const checkCommand: Command = {
  usage: "check <scenarios..>",
  about: "Test the scenarios' checks, and their drift from a baseline",
  flags: {
    baseline: "FILE Stored results to measure drift against",
    drift: "P How far a rate may move. The default is 2%",
    metrics: "A,B,C What may not drift; * stands for anything. The default is win.* and draw",
    update: "Store the baseline instead of testing against it",
    "max-battles": "N Where to stop doubling. By default 64 times --battles, or what a baseline needs",
    ...PLAY_FLAGS,
    ...SIMULATION_FLAGS,
    confidence: "P The confidence in all the verdicts together. The default is 99%",
    format: "FORMAT table, json, csv, md, html or junit",
  },
  examples: [
    ["check frigate-duel chase --format md", "For a pull request"],
    ["check frigate-duel --baseline balance.json --update", "Store a baseline"],
  ],
  act: (args) =>
    simulate(args, "check", (options) =>
      check(host, args.list("scenarios"), {
        ...options,
        baseline: args.text("baseline"),
        drift: args.fraction("drift"),
        metrics: args.names("metrics"),
        update: args.flag("update"),
        maxBattles: args.count("max-battles"),
      }),
    ),
};
