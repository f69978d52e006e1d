#!/usr/bin/env node
import yargs, { type Argv } from "yargs";
import { InputError, ProductError } from "../index.ts";
import { scenarios } from "../library/inspect.ts";
import { describeProblem, messageOf } from "../results/problems.ts";
import { unknown } from "../results/spelling.ts";
import { VERSION } from "../results/version.ts";
import { COMMANDS } from "./commands/index.ts";
import { Arguments, type Command, Exit } from "./flags.ts";
import { host } from "./host.ts";
import { noteOutputError, print, standardOutput, tell } from "./output.ts";
import { expand } from "./patterns.ts";

const MOST_PROBLEMS_SHOWN = 100;

const nameOf = ({ usage }: Command): string => usage.split(" ")[0] as string;
const positionalsOf = ({ usage }: Command): string[] => usage.match(/(?<=[<[])\w+/g) ?? [];

function declare(parser: Argv, command: Command): Argv {
  for (const name of positionalsOf(command)) parser.positional(name, { type: "string" });
  for (const [name, help] of Object.entries(command.flags)) {
    const [, value, describe = help] = /^([A-Z][A-Z=/,]+|[NP]) (.*)$/.exec(help) ?? [];
    parser.option(
      name,
      value === undefined
        ? { type: "boolean", describe }
        : { type: "string", nargs: 1, describe: `${value}: ${describe}` },
    );
  }
  return parser.example(command.examples.map(([example, about]) => [`broadside ${example}`, about]));
}

async function dispatch(words: string[]): Promise<number> {
  const chosen = COMMANDS.find((command) => nameOf(command) === words[0]);
  const isCompleting = words[0] === "--get-yargs-completions";
  let parsed: Record<string, unknown> | undefined;
  const parser = yargs(chosen === undefined ? words : words.slice(1))
    .scriptName(chosen === undefined ? "broadside" : `broadside ${words[0]}`)
    .parserConfiguration({
      "camel-case-expansion": false,
      "dot-notation": false,
      "parse-numbers": false,
      "parse-positional-numbers": false,
      "boolean-negation": false,
    })
    .detectLocale(false)
    .version(VERSION)
    .alias("h", "help")
    .wrap(Math.min(110, process.stdout.columns || 110))
    .exitProcess(false)
    .fail((message, error) => {
      throw new InputError(
        `${message ?? messageOf(error)}. See "broadside ${chosen ? `${nameOf(chosen)} ` : ""}--help".`,
      );
    });
  if (chosen !== undefined) {
    // As the default command, yargs runs it without first laying out its help, which takes longer than a small run.
    parser.command(
      chosen.usage.replace(/^\w+/, "$$0"),
      chosen.about,
      (inner) => declare(inner, chosen),
      (argv) => {
        parsed = argv;
      },
    );
    await parser.parseAsync();
    if (parsed === undefined) return Exit.done;
    refuseStrays(parsed, chosen);
    await expandPatterns(parsed, chosen);
    return (await chosen.act(new Arguments(parsed, (message) => tell(`Warning: ${message}`)))) ?? Exit.done;
  }
  parser
    .usage("Broadside says who wins a naval wargame, and what each rule changes.\n\nbroadside <command> [options]")
    .epilogue('A scenario is a file, or a name from "broadside scenarios". Each command has its own --help.');
  for (const command of COMMANDS) parser.command(command.usage, command.about, (inner) => declare(inner, command));
  const complete = (
    current: string,
    argv: { _: unknown[] },
    usual: (take: (error: unknown, found?: string[]) => void) => void,
    done: (found: string[]) => void,
  ): void =>
    usual((_, found = []) => {
      const names =
        argv._.length > 2 && current !== "" && !current.startsWith("-")
          ? scenarios(host).map(({ name }) => name)
          : undefined;
      done(names?.filter((name) => name.startsWith(current)) ?? found);
    });
  parser.completion("completion", "Print a script that makes bash or zsh complete commands", complete as never);
  if (!isCompleting && !/^(completion|help|-h|--help|--version)$/.test(words[0] ?? "")) {
    if (words[0] !== undefined) throw new InputError(unknown("command", words[0], COMMANDS.map(nameOf)));
    tell(await parser.getHelp());
    return Exit.badInput;
  }
  await parser.parseAsync();
  return Exit.done;
}

async function expandPatterns(parsed: Record<string, unknown>, command: Command): Promise<void> {
  for (const name of positionalsOf(command).filter((positional) => /^(scenario|file)s?$/.test(positional))) {
    const words = new Arguments(parsed).list(name);
    const files = (await Promise.all(words.map(expand))).flat();
    if (files.length > 1 && !name.endsWith("s"))
      throw new InputError(`${nameOf(command)} takes one ${name}, but "${words[0]}" matches ${files.length} files.`);
    parsed[name] = files;
  }
}

function refuseStrays(parsed: Record<string, unknown>, command: Command): void {
  const flags = Object.keys(command.flags);
  const stray = Object.keys(parsed).find((key) => ![...flags, ...positionalsOf(command), "_", "$0"].includes(key));
  if (stray !== undefined)
    throw new InputError(
      unknown(
        "flag",
        `--${stray}`,
        flags.map((flag) => `--${flag}`),
      ),
    );
  const [extra] = parsed._ as unknown[];
  if (extra !== undefined)
    throw new InputError(`Unexpected argument "${extra}". See "broadside ${nameOf(command)} --help".`);
}

function explain(error: unknown): number {
  if (error instanceof InputError) {
    const { problems } = error;
    for (const problem of problems.slice(0, MOST_PROBLEMS_SHOWN))
      tell(describeProblem(problem).replaceAll("\n", "\\n"));
    if (problems.length > MOST_PROBLEMS_SHOWN) tell(`…and ${problems.length - MOST_PROBLEMS_SHOWN} more problems.`);
    return Exit.badInput;
  }
  if (error instanceof Error && error.name === "AbortError") {
    tell("Interrupted before there was an answer.");
    return Exit.interrupted;
  }
  tell(
    error instanceof ProductError
      ? error.message
      : `Broadside or its plug-in has a fault: ${(error as Error)?.stack ?? error}`,
  );
  return Exit.fault;
}

process.stdout.on("error", noteOutputError);
// With nowhere to tell of it, a failure of standard error must at least not cost the result.
process.stderr.on("error", () => {});
const status = await dispatch(process.argv.slice(2)).catch(explain);
await print("");
process.exitCode = standardOutput.failure === undefined ? status : explain(standardOutput.failure);
