import { merge } from "../../library/inspect.ts";
import { type Command, OUTPUT_FLAGS } from "../flags.ts";
import { host, interruption } from "../host.ts";
import { Output } from "../output.ts";

export const mergeCommand: Command = {
  usage: "merge <files..>",
  about: "Join shards into one result",
  flags: { threads: "N For the last few battles of an explanation. The default is every core", ...OUTPUT_FLAGS },
  examples: [],
  async act(args) {
    const result = await merge(host, args.list("files"), { threads: args.count("threads"), signal: interruption });
    await (await Output.prepare(args, result.kind)).write(result);
  },
};
