import { playFileText, UnsavedResult } from "../../library/shell.ts";
import { audit } from "../../library/simulate.ts";
import { InputError } from "../../results/problems.ts";
import { quote } from "../../results/spelling.ts";
import { BUDGET_FLAG, type Command, EXPERT_FLAG, SIMULATION_FLAGS } from "../flags.ts";
import { host } from "../host.ts";
import { simulate } from "../simulate.ts";

export const auditCommand: Command = {
  usage: "audit <scenario>",
  about: "Say whether the balance survives good play",
  flags: {
    ...BUDGET_FLAG,
    save: "FILE Write the strong policies as YAML, to include after the scenario",
    ...EXPERT_FLAG,
    ...SIMULATION_FLAGS,
  },
  examples: [
    ["audit sloop-and-galleon", "Can either side be played better, and who wins when both are?"],
    ["audit frigate-duel --save strong.yaml", "Keep the policies that it finds"],
  ],
  act: (args) =>
    simulate(args, "audit", async (options) => {
      const file = args.text("save");
      if (file !== undefined && /\.json$/i.test(file))
        throw new InputError(
          `--save writes YAML, so ${quote(file)} should end in .yaml. For the result as JSON, use --out.`,
        );
      if (file !== undefined) host.files.reserve(file, "--save");
      const result = await audit(host, args.required("scenario"), { ...options, play: args.expert() });
      try {
        if (file !== undefined) host.files.write(file, playFileText(result));
      } catch (error) {
        throw error instanceof InputError ? new UnsavedResult(error, result) : error;
      }
      return result;
    }),
};
