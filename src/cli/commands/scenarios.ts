import { scenarios } from "../../library/inspect.ts";
import { terminalText } from "../../library/shell.ts";
import type { Command } from "../flags.ts";
import { host } from "../host.ts";
import { print, terminalWidth } from "../output.ts";

export const scenariosCommand: Command = {
  usage: "scenarios",
  about: "List the bundled scenarios",
  flags: {},
  examples: [],
  async act() {
    const rows = scenarios(host).map(({ name, ruleset, title, runs }) => [
      name,
      ruleset ?? "",
      runs ? (title ?? "") : "(for include)",
    ]);
    const blocks = [{ kind: "table" as const, columns: ["Name", "Game", "Title"], rows }];
    const answer = 'Any command takes one of these names in place of a file, and so does "include".';
    await print(
      await terminalText(
        { title: "The bundled scenarios", subtitle: "", answer, sections: [{ heading: "", blocks }] },
        terminalWidth(),
      ),
    );
  },
};
