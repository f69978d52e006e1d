import { briefing } from "../../library/sheet.ts";
import { sheetText } from "../../library/shell.ts";
import { type Command, SIMULATION_FLAGS } from "../flags.ts";
import { host } from "../host.ts";
import { Output, tell } from "../output.ts";

export const sheetCommand: Command = {
  usage: "sheet <scenario>",
  about: "Write a sheet for the table: briefing, victory, set-up, rosters and rules",
  flags: {
    variant: SIMULATION_FLAGS.variant as string,
    set: SIMULATION_FLAGS.set as string,
    format: "FORMAT table, md or html",
    out: "FILE Write to this file instead. A .html page has the map, and is laid out for printing. Repeatable",
  },
  examples: [
    ["sheet convoy --out convoy-sheet.html", "Open it in a browser, and print it"],
    ["sheet salvo --variant no-magazine", "A whole game from a file, in words"],
  ],
  async act(args) {
    const output = await Output.prepare(args, "sheet");
    const made = await briefing(host, args.required("scenario"), {
      variant: args.text("variant"),
      set: args.list("set"),
    });
    await output.writeDocument((format, width) => sheetText(made, format, width));
    for (const warning of made.warnings) tell(`Warning: ${warning}`);
  },
};
