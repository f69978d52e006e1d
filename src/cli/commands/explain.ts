import { explain } from "../../library/simulate.ts";
import { type Command, EXPERT_FLAG, FIXED_SIZE_FLAGS, SPLIT_FLAGS } from "../flags.ts";
import { host } from "../host.ts";
import { simulate } from "../simulate.ts";

export const explainCommand: Command = {
  usage: "explain <scenario>",
  about: "Say what kind of game it is: when it is decided, and by what luck or skill",
  flags: {
    budget:
      "N About how many battles to fight in all, counting rollouts. The default is larger where battles are short",
    ...EXPERT_FLAG,
    ...FIXED_SIZE_FLAGS,
    battles: "N The most that any one figure rests on",
    shard: SPLIT_FLAGS.shard as string,
  },
  examples: [
    ["explain frigate-duel", "Is it decided early? Is it luck?"],
    ["explain sloop-and-galleon --out explained.html", "With the chances drawn turn by turn"],
  ],
  act: (args) =>
    simulate(args, "explain", (options) =>
      explain(host, args.required("scenario"), { ...options, play: args.expert() }),
    ),
};
