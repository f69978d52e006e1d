import { schema } from "../../library/inspect.ts";
import { jsonText } from "../../library/shell.ts";
import type { Command } from "../flags.ts";
import { host } from "../host.ts";
import { print } from "../output.ts";

export const schemaCommand: Command = {
  usage: "schema [ruleset]",
  about: "Give a JSON Schema, for an editor to complete and check scenarios",
  flags: { out: "FILE Write it here instead" },
  examples: [["schema --out broadside.schema.json", "For all the built-in games"]],
  async act(args) {
    const [text, file] = [jsonText(await schema(host, args.text("ruleset"))), args.text("out")];
    if (file === undefined) return print(text);
    host.files.reserve(file, "--out");
    host.files.write(file, text);
  },
};
