import { InputError, type Problem } from "../../index.ts";
import { validateInFull } from "../../library/inspect.ts";
import { printable } from "../../library/shell.ts";
import { type Command, SIMULATION_FLAGS } from "../flags.ts";
import { host } from "../host.ts";
import { print, tell } from "../output.ts";

export const validateCommand: Command = {
  usage: "validate <scenarios..>",
  about: "Find every mistake in scenarios, without fighting",
  flags: { set: SIMULATION_FLAGS.set as string },
  examples: [["validate convoy", "Says where each problem is, or that there is none"]],
  async act(args) {
    const problems: Problem[] = [];
    for (const input of args.list("scenarios")) {
      try {
        const { scenario, warnings } = await validateInFull(host, input, args.list("set"));
        const { name, ruleset, sides } = scenario;
        const fleets = sides.map((side) => `${side.name} (${side.ships.length})`).join(" against ");
        await print(`${printable(`${input} is valid: "${name}", ${ruleset.id}, ${fleets}.`)}\n`);
        for (const warning of warnings) tell(`Warning: ${warning}`);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        problems.push(...error.problems);
      }
    }
    if (problems.length > 0) throw new InputError(problems);
  },
};
