import { costsFileText } from "../../library/shell.ts";
import { tournament } from "../../library/simulate.ts";
import { InputError } from "../../results/problems.ts";
import { type Command, EXPERT_FLAG, SIMULATION_FLAGS } from "../flags.ts";
import { host } from "../host.ts";
import { saving } from "../saving.ts";
import { simulate } from "../simulate.ts";

export const tournamentCommand: Command = {
  usage: "tournament <scenario>",
  about: "Play every policy, or class, against every other",
  flags: {
    policies: "A,B,C The default is the scenario's own and the built-in ones",
    classes: "A,B,C Play these classes at equal budgets, and suggest fair costs",
    budget: "POINTS What each side may spend. The default buys three of the dearest",
    save: "FILE With --classes: write the suggested costs as YAML, to include after the scenario",
    ...EXPERT_FLAG,
    ...SIMULATION_FLAGS,
  },
  examples: [
    ["tournament frigate-duel --policies gunner,boarder,pirate", "Is one way of playing dominant?"],
    ["tournament frigate-duel --classes sloop,brig,frigate --budget 150", "Are the costs fair?"],
  ],
  act: (args) =>
    simulate(args, "tournament", (options) => {
      const [policies, classes, file] = [args.names("policies"), args.names("classes"), args.text("save")];
      if (file !== undefined && classes === undefined)
        throw new InputError("--save writes costs, so it goes with --classes.");
      const study = () =>
        tournament(host, args.required("scenario"), { ...options, play: args.expert(), policies, classes });
      return saving(file, study, costsFileText);
    }),
};
