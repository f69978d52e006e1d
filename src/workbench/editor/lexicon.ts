// All that the editor knows of a scenario's language. It is made on a worker, from the library's schema and reference.
import { decisionsOf, ownWords } from "../../engine/contract/own-vocabulary.ts";
import type { Game } from "../../engine/contract/rule-set.ts";
import { Simulation } from "../../engine/simulation.ts";
import { KEYWORDS } from "../../expr/parse.ts";
import type { Host } from "../../library/host.ts";
import { rules } from "../../library/inspect.ts";
import { InputError } from "../../results/problems.ts";
import { gameKey, type Scenario } from "../../results/scenario.ts";
import { child, entriesOf, type Node } from "../../scenario/document.ts";
import { readText } from "../../scenario/files/read.ts";
import { loadScenario, type ScenarioInput } from "../../scenario/load.ts";
import { gameReference } from "../../scenario/reference/game.ts";
import { scenarioReference } from "../../scenario/reference/scenario.ts";
import { Reader } from "../../scenario/resolve/reader.ts";
import { readScenario } from "../../scenario/resolve/scenario.ts";
import { mapKind } from "../../scenario/rule-sets.ts";
import { type JsonSchema, schemaFor } from "../../scenario/schema.ts";
import type { Source } from "../../scenario/source.ts";
import type { CallContext } from "../engine/context.ts";
import { Glossary } from "./glossary.ts";
import { type Readable, readableIn, type Term } from "./readable.ts";

/** The keys that a scenario and its includes have, as deep as a ship's fields. */
export interface Written extends Map<string, Written> {}

export interface Lexicon {
  game: string;
  /** False if the scenario couldn't be read, so that this has only its game's words. */
  isWhole: boolean;
  schema: JsonSchema;
  /** The names that a key takes as its value, beside any in the schema: under `class`, the classes. */
  names: Map<string, Term[]>;
  /** What each option means, by its decision and name, as in `action.board`. */
  options: Map<string, string>;
  written: Written;
  readable?: Readable;
  /** The functions and keywords of expressions. A function's name ends in `(`. */
  language: Term[];
}

const DEEPEST_NAME = 4;

function keysIn(node: Node | undefined, depth: number): Written {
  return new Map(depth === 0 ? [] : entriesOf(node).map(({ key, value }) => [key, keysIn(value, depth - 1)]));
}

async function unlessRefused<Made>(make: () => Made | Promise<Made>): Promise<Made | undefined> {
  try {
    return await make();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

async function gamesOf(host: Host): Promise<Term[]> {
  const [games] = (await rules(host)).sections;
  return (games?.rows ?? []).map(([name = "", about]) => ({ name, about }));
}

/** For a file that can't be read whole: what it includes, or else its game, or else the first game. */
async function standIn(host: Host, main: string): Promise<Source> {
  const text = (await unlessRefused(() => readText(host.files, main))) ?? "";
  const firstWordOf = (key: string): string | undefined =>
    new RegExp(String.raw`^${key}:[\s["'-]*([\w./-]+)`, "m").exec(text)?.[1];
  const load = (input: ScenarioInput) => unlessRefused(() => loadScenario(host, input));
  return (
    (await load({ ruleset: firstWordOf("ruleset"), include: firstWordOf("include") })) ??
    (await load({ ruleset: firstWordOf("ruleset") })) ??
    loadScenario(host, { ruleset: (await gamesOf(host))[0]?.name })
  );
}

/** Whatever can be read of a scenario, however faulty. */
function salvage({ game, layers }: Source): { scenario: Scenario; simulation?: Simulation } {
  const identity = { name: "", ruleset: { id: game.spec.id }, tags: [] };
  const { scenario } = readScenario(new Reader(game), layers, identity);
  try {
    return { scenario, simulation: new Simulation(game, scenario) };
  } catch {
    // The check reports what is wrong with it.
    return { scenario };
  }
}

/** A game whose vocabulary has the scenario's own fields, decisions and options, so that its schema has them too. */
function withOwnWords(source: Source, scenario: Scenario, simulation: Simulation | undefined): Game {
  const { game } = source;
  const { ship } = game.spec;
  const fields = { ...ship.fields, ...source.ownFields() };
  const decisions = decisionsOf(game, scenario);
  for (const [name, decision] of Object.entries(decisions)) {
    const words = simulation?.program.layout.choices.get(name)?.words;
    if (words && decision.kind === "option") decisions[name] = { ...decision, options: ownWords(name, words) };
  }
  return { ...game, spec: { ...game.spec, ship: { ...ship, fields }, decisions } };
}

async function namesFor(
  host: Host,
  main: string,
  source: Source,
  glossary: Glossary,
  metrics: string[],
): Promise<Lexicon["names"]> {
  const plain = (names: Iterable<string>): Term[] => Array.from(names, (name) => ({ name }));
  const explained = (names: string[], heading: string): Term[] =>
    names.map((name) => ({ name, about: glossary.meaning(name, heading) }));
  const under = (heading: string): Term[] => explained(glossary.names(heading), heading);
  const policies = explained(source.names("policies"), "Policies");
  const files = host.files.list(".").filter((file) => file !== main);
  return new Map(
    Object.entries({
      ruleset: await gamesOf(host),
      include: plain([...files.filter((file) => /\.(ya?ml|json)$/i.test(file)), ...host.files.bundled().keys()]),
      class: explained(source.names("classes"), "Classes"),
      policy: policies,
      extends: policies,
      mix: policies,
      modify: [...under("Rolls"), ...under("Values")],
      reroll: under("Rolls"),
      on: [...under("Events"), ...under("Procedures")],
      run: under("Procedures"),
      shuffle: under("Decks"),
      destination: under("Zones"),
      variant: explained(source.names("variants"), "Variants"),
      metric: plain(metrics),
    }),
  );
}

function languageOf(glossary: Glossary): Term[] {
  const functions = [...glossary.rows("Functions"), ...glossary.rows("Dice")].flatMap(([examples = "", meaning]) =>
    Array.from(examples.matchAll(/\b([a-z]\w+\()[^)]*\)/g), ([example, name = ""]) => ({
      name,
      about: `${example}: ${meaning}`,
    })),
  );
  return [...functions, ...KEYWORDS.map((name) => ({ name }))];
}

export async function lexicon({ host: start, main }: CallContext): Promise<Lexicon> {
  const host = start();
  const whole = await unlessRefused(() => loadScenario(host, main));
  const source = whole ?? (await standIn(host, main));
  const { game, layers } = source;
  const { scenario, simulation } = salvage(source);
  const glossary = new Glossary((await unlessRefused(() => scenarioReference(source))) ?? gameReference(game));
  const map = game.code.movement && child(layers.document, "map");
  const key = gameKey({ id: game.spec.id, map: map && mapKind(map) });
  const metrics = simulation?.program.metrics.list.map(({ info }) => info.name) ?? [];
  return {
    game: game.spec.id,
    isWhole: whole !== undefined && simulation !== undefined,
    schema: schemaFor(new Map([[key, withOwnWords(source, scenario, simulation)]]), new Map()),
    names: await namesFor(host, main, source, glossary, metrics),
    options: new Map(glossary.rows("Options").map(([name = "", meaning = ""]) => [name, meaning])),
    written: keysIn(layers.document, DEEPEST_NAME),
    readable: simulation && readableIn(simulation.program, glossary),
    language: languageOf(glossary),
  };
}
