import { optimize } from "../../library/simulate.ts";
import { type Command, SIMULATION_FLAGS } from "../flags.ts";
import { host } from "../host.ts";
import { simulate } from "../simulate.ts";

export const optimizeCommand: Command = {
  usage: "optimize <scenario>",
  about: "Search for a better policy for one side",
  flags: {
    side: "NAME Whose policy to improve",
    budget: "N The battles that the search may fight. The default is 10 times --battles",
    ...SIMULATION_FLAGS,
  },
  examples: [["optimize frigate-duel --side Red", "How much better can Red be played?"]],
  act: (args) =>
    simulate(args, "optimize", (options) =>
      optimize(host, args.required("scenario"), {
        ...options,
        side: args.required("side"),
        budget: args.count("budget"),
      }),
    ),
};
