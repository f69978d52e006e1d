import { existsSync } from "node:fs";
import { dirname, relative, sep } from "node:path";
import { InputError } from "../../index.ts";
import { init } from "../../library/inspect.ts";
import type { Command } from "../flags.ts";
import { host } from "../host.ts";
import { print, tell } from "../output.ts";

const isScenarioFile = (word: string): boolean => /\.ya?ml$/i.test(word);

export const initCommand: Command = {
  usage: "init [words..]",
  about: "Write a commented scenario to start from",
  flags: {
    ruleset: "ID A built-in or bundled game, or a plug-in's path. The default is fudge",
    out: "FILE Where to write it. By default it is printed",
  },
  examples: [
    ["init carracks my-battle.yaml", "The game and the file may be given without their flags"],
    ["init salvo my-game.yaml", "A copy of a whole game, to change. blank gives the smallest"],
  ],
  async act(args) {
    const words = args.list("words");
    const [ruleset = "fudge", ...otherGames] = [
      ...args.list("ruleset"),
      ...words.filter((word) => !isScenarioFile(word)),
    ];
    const [file, ...otherFiles] = [...args.list("out"), ...words.filter(isScenarioFile)];
    if (otherGames.length + otherFiles.length > 0)
      throw new InputError("init takes one game, and one file that ends in .yaml.");
    if (file === undefined) return print(await init(host, ruleset));
    if (existsSync(file)) throw new InputError(`"${file}" already exists. Name another file.`);
    if (/\.json$/i.test(file))
      throw new InputError("init writes YAML, since JSON has no comments. End the name in .yaml.");
    host.files.reserve(file, "--out");
    host.files.write(file, await init(host, ruleset, `./${relative(dirname(file), ruleset).replaceAll(sep, "/")}`));
    tell(`Wrote ${file}. Fight it with: broadside run ${file}`);
  },
};
