import { compare } from "../../library/simulate.ts";
import { type Command, PLAY_FLAGS, SIMULATION_FLAGS, SPLIT_FLAGS } from "../flags.ts";
import { host } from "../host.ts";
import { simulate } from "../simulate.ts";

export const compareCommand: Command = {
  usage: "compare <scenario> [variants..]",
  about: "Say what each variant and house rule changes",
  flags: {
    ban: "OPTION Try forbidding an option, such as action.repair or Red.action.repair. Repeatable",
    swap: "Try the sides in each other's seats",
    ...PLAY_FLAGS,
    ...SIMULATION_FLAGS,
    ...SPLIT_FLAGS,
  },
  examples: [
    ["compare fires-and-dousing", "Every variant, and each house rule switched"],
    ["compare frigate-duel --ban action.barrage --swap", "What is a barrage worth? Does the seat matter?"],
    ["compare chain-shot --play strong", "Judge each rule by players who have adapted to it"],
  ],
  act: (args) =>
    simulate(args, "compare", (options) =>
      compare(host, args.required("scenario"), {
        ...options,
        variants: args.list("variants"),
        ban: args.names("ban"),
        swap: args.flag("swap"),
      }),
    ),
};
