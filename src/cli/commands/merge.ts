import { merge } from "../../library/inspect.ts";
import { type Command, OUTPUT_FLAGS } from "../flags.ts";
import { host } from "../host.ts";
import { Output } from "../output.ts";

export const mergeCommand: Command = {
  usage: "merge <files..>",
  about: "Join shards into one result",
  flags: OUTPUT_FLAGS,
  examples: [],
  async act(args) {
    const result = await merge(host, args.list("files"));
    await (await Output.prepare(args, result.kind)).write(result);
  },
};
