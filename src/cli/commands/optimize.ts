import { optimize } from "../../library/simulate.ts";
import { BUDGET_FLAG, type Command, EXPERT_FLAG, SIMULATION_FLAGS, SPLIT_FLAGS } from "../flags.ts";
import { host } from "../host.ts";
import { simulate } from "../simulate.ts";

export const optimizeCommand: Command = {
  usage: "optimize <scenario>",
  about: "Search for a better policy for one side",
  flags: {
    side: "NAME Whose policy to improve",
    ...BUDGET_FLAG,
    ...EXPERT_FLAG,
    ...SIMULATION_FLAGS,
    checkpoint: SPLIT_FLAGS.checkpoint as string,
  },
  examples: [["optimize frigate-duel --side Red", "How much better can Red be played?"]],
  act: (args) =>
    simulate(args, "optimize", (options) =>
      optimize(host, args.required("scenario"), {
        ...options,
        play: args.expert(),
        side: args.required("side"),
        bestSoFar: true,
      }),
    ),
};
