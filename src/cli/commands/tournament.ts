import { tournament } from "../../library/simulate.ts";
import { type Command, EXPERT_FLAG, SIMULATION_FLAGS } from "../flags.ts";
import { host } from "../host.ts";
import { simulate } from "../simulate.ts";

export const tournamentCommand: Command = {
  usage: "tournament <scenario>",
  about: "Play every policy, or class, against every other",
  flags: {
    policies: "A,B,C The default is the scenario's own and the built-in ones",
    classes: "A,B,C Play these classes at equal budgets, and suggest fair costs",
    budget: "POINTS What each side may spend. The default buys three of the dearest",
    ...EXPERT_FLAG,
    ...SIMULATION_FLAGS,
  },
  examples: [
    ["tournament frigate-duel --policies gunner,boarder,pirate", "Is one way of playing dominant?"],
    ["tournament frigate-duel --classes sloop,brig,frigate --budget 150", "Are the costs fair?"],
  ],
  act: (args) =>
    simulate(args, "tournament", (options) =>
      tournament(host, args.required("scenario"), {
        ...options,
        play: args.expert(),
        policies: args.names("policies"),
        classes: args.names("classes"),
        budget: args.count("budget"),
      }),
    ),
};
