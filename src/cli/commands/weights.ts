import { weights } from "../../library/simulate.ts";
import { type Command, PLAY_FLAGS, SIMULATION_FLAGS, SPLIT_FLAGS } from "../flags.ts";
import { host } from "../host.ts";
import { simulate } from "../simulate.ts";

export const weightsCommand: Command = {
  usage: "weights <scenario>",
  about: "Say what one more of each attribute is worth",
  flags: { side: "NAME Whose ships to improve", ...PLAY_FLAGS, ...SIMULATION_FLAGS, ...SPLIT_FLAGS },
  examples: [["weights frigate-duel --side Red", "Which of Red's attributes matters most?"]],
  act: (args) =>
    simulate(args, "weights", (options) =>
      weights(host, args.required("scenario"), { ...options, side: args.required("side") }),
    ),
};
