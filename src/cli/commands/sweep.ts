import { sweep } from "../../library/simulate.ts";
import { type Command, PLAY_FLAGS, SIMULATION_FLAGS, SPLIT_FLAGS } from "../flags.ts";
import { host } from "../host.ts";
import { simulate } from "../simulate.ts";

export const sweepCommand: Command = {
  usage: "sweep <scenario>",
  about: "Show how the result moves over a value, or a grid",
  flags: {
    vary: "PATH=VALUES Such as 1..5, 10..50:5, Poor..Great or a,b,c. Repeat it for a grid",
    metric: "NAME Show this too, such as shipsLost.Red. Repeatable. The default is the scenario's own metrics",
    ...PLAY_FLAGS,
    ...SIMULATION_FLAGS,
    ...SPLIT_FLAGS,
  },
  examples: [
    ["sweep frigate-duel --vary Hawk.guns=Fair..Legendary", "One value"],
    ["sweep frigate-duel --vary Hawk.hull=0..3 --vary Bear.guns=1..4", "A grid"],
  ],
  act: (args) =>
    simulate(args, "sweep", (options) =>
      sweep(host, args.required("scenario"), { ...options, vary: args.list("vary"), metric: args.names("metric") }),
    ),
};
