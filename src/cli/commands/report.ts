import { readResult } from "../../library/shell.ts";
import { type Command, OUTPUT_FLAGS } from "../flags.ts";
import { Output } from "../output.ts";

export const reportCommand: Command = {
  usage: "report <file>",
  about: "Turn a saved result into another format",
  flags: OUTPUT_FLAGS,
  examples: [],
  async act(args) {
    const result = await readResult(args.required("file"));
    await (await Output.prepare(args, result.kind)).write(result);
  },
};
