import { balance } from "../../library/simulate.ts";
import { type Command, PLAY_FLAGS, SIMULATION_FLAGS } from "../flags.ts";
import { host } from "../host.ts";
import { simulate } from "../simulate.ts";

export const balanceCommand: Command = {
  usage: "balance <scenario>",
  about: "Find the value that makes a scenario fair",
  flags: {
    vary: "PATH=RANGE What to search, such as Escort.count=1..8",
    metric: "NAME What to aim at. The default is the first side's edge",
    target: "VALUE Where it should be. The default is 0 for an edge and 50% for a rate",
    tolerance: "VALUE How near counts as met. The default is 0.01",
    ...PLAY_FLAGS,
    ...SIMULATION_FLAGS,
  },
  examples: [["balance squadrons --vary Brig.count=1..8", "How many brigs make it even?"]],
  act: (args) =>
    simulate(args, "balance", (options) =>
      balance(host, args.required("scenario"), {
        ...options,
        vary: args.required("vary"),
        metric: args.text("metric"),
        target: args.fraction("target"),
        tolerance: args.fraction("tolerance"),
      }),
    ),
};
