import { playFileText } from "../../library/shell.ts";
import { audit } from "../../library/simulate.ts";
import { BUDGET_FLAG, type Command, EXPERT_FLAG, SIMULATION_FLAGS, SPLIT_FLAGS } from "../flags.ts";
import { host } from "../host.ts";
import { saving } from "../saving.ts";
import { simulate } from "../simulate.ts";

export const auditCommand: Command = {
  usage: "audit <scenario>",
  about: "Say whether the balance survives good play",
  flags: {
    ...BUDGET_FLAG,
    save: "FILE Write the strong policies as YAML, to include after the scenario",
    ...EXPERT_FLAG,
    ...SIMULATION_FLAGS,
    checkpoint: SPLIT_FLAGS.checkpoint as string,
  },
  examples: [
    ["audit sloop-and-galleon", "Can either side be played better, and who wins when both are?"],
    ["audit frigate-duel --save strong.yaml", "Keep the policies that it finds"],
  ],
  act: (args) =>
    simulate(args, "audit", (options) =>
      saving(
        args.text("save"),
        () => audit(host, args.required("scenario"), { ...options, play: args.expert() }),
        playFileText,
      ),
    ),
};
