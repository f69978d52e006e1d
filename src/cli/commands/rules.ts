import { rules } from "../../library/inspect.ts";
import { type Command, OUTPUT_FLAGS } from "../flags.ts";
import { host } from "../host.ts";
import { Output } from "../output.ts";

export const rulesCommand: Command = {
  usage: "rules [ruleset]",
  about: "List the games, or all that a game or a scenario lets you write",
  flags: OUTPUT_FLAGS,
  examples: [
    ["rules fudge", "Every field, decision, fact, roll, value and event"],
    ["rules my-game.yaml", "The same for a file, with its own turn, decks and rules"],
  ],
  async act(args) {
    await (await Output.prepare(args, "rules")).write(await rules(host, args.text("ruleset")));
  },
};
