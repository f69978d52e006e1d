import { openSaved } from "../../library/inspect.ts";
import { type Command, OUTPUT_FLAGS } from "../flags.ts";
import { host } from "../host.ts";
import { Output } from "../output.ts";

export const reportCommand: Command = {
  usage: "report <file>",
  about: "Turn a saved result or a checkpoint into another format",
  flags: { ...OUTPUT_FLAGS, detail: "Tell a saved replay with its dice and policy lines" },
  examples: [],
  async act(args) {
    const result = await openSaved(host, args.required("file"));
    await (await Output.prepare(args, result.kind)).write(result);
  },
};
