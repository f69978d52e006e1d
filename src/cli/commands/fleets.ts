import { fleets } from "../../library/simulate.ts";
import { type Command, EXPERT_FLAG, FIXED_SIZE_FLAGS, SPLIT_FLAGS } from "../flags.ts";
import { host } from "../host.ts";
import { simulate } from "../simulate.ts";

export const fleetsCommand: Command = {
  usage: "fleets <scenario>",
  about: "Search for the best mixed fleets for the points, and the answer to each",
  flags: {
    side: "NAME Whose fleet to buy",
    classes: "A,B,C What may be bought",
    budget: "POINTS What each side may spend. The default buys three of the dearest",
    ...EXPERT_FLAG,
    ...FIXED_SIZE_FLAGS,
    checkpoint: SPLIT_FLAGS.checkpoint as string,
  },
  examples: [
    ["fleets squadrons --side Brethren --classes sloop,brig,frigate --budget 200", "Is there one fleet to beat?"],
  ],
  act: (args) =>
    simulate(args, "fleets", (options) =>
      fleets(host, args.required("scenario"), {
        ...options,
        play: args.expert(),
        side: args.required("side"),
        classes: args.names("classes") ?? [args.required("classes")],
      }),
    ),
};
