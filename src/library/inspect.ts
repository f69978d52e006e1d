// One function for each command that fights no battle, as index.ts describes them but with a host.
import type { Game } from "../engine/contract/rule-set.ts";
import { type RenderOptions, render } from "../report/render.ts";
import type { BareCheckpoint } from "../results/checkpoint.ts";
import { InputError } from "../results/problems.ts";
import { type ExplainResult, FORMAT, type Result, type RulesResult } from "../results/results.ts";
import { gameKey, type Scenario } from "../results/scenario.ts";
import { findWord, unknown } from "../results/spelling.ts";
import { BLANK_MAPS, BUILT_IN } from "../rulesets/index.ts";
import { child, type Mapping, textOf } from "../scenario/document.ts";
import { Gatherer, readText } from "../scenario/files/read.ts";
import { loadScenario, type ScenarioInput, type Settings, withExample } from "../scenario/load.ts";
import { findRuleSet } from "../scenario/rule-sets.ts";
import type { JsonSchema } from "../scenario/schema.ts";
import type { Arm } from "../scenario/source.ts";
import { mergeShards } from "../studies/merge.ts";
import type { SimulationOptions } from "../studies/options.ts";
import { type Mergeable, mended } from "../studies/outline.ts";
import {
  arrayOf,
  BOOLEAN,
  checkArgument,
  RECORD,
  readOptions,
  SAVED,
  SCENARIO,
  SETTINGS,
  TEXT,
  TEXTS,
  WIDTH,
} from "./arguments.ts";
import type { Host } from "./host.ts";
import { watchingPlugIns } from "./watched-games.ts";

export interface BundledScenario {
  name: string;
  ruleset: string | null;
  title: string | null;
  /** False for a file that is only for `include`. */
  runs: boolean;
}

/** As `gameKey` gives them. */
const MAP_KEYS = Object.keys(BLANK_MAPS).map((map) => gameKey({ id: "blank", map }));

async function gameNamed(host: Host, ruleset: string): Promise<Game> {
  const key = findWord(ruleset, MAP_KEYS);
  return key ? host.games.load(key, undefined) : (await findRuleSet(watchingPlugIns(host), ruleset)).game;
}

function bundledDocuments({ files }: Host): Map<string, Mapping> {
  return new Map([...files.bundled()].map(([name, file]) => [name, new Gatherer(files).file(file)]));
}

/** The whole games that come as files: their paths, by name. */
function bundledGames({ files }: Host): Map<string, string> {
  return new Map([...files.bundled()].filter(([, file]) => /(^|[\\/])games[\\/][^\\/]+$/.test(file)));
}

/** Refuses a word that is no game's name and no path, with the bundled games among the suggestions. */
function checkGameName(host: Host, word: string): void {
  const known = [...Object.keys(BUILT_IN), ...bundledGames(host).keys()];
  if (!/[./\\]/.test(word) && findWord(word, known) === undefined)
    throw new InputError(unknown("rule set", word, known));
}

/** A saved result, or what a checkpoint holds. */
export async function openSaved(host: Host, file: string): Promise<Result | BareCheckpoint> {
  const saved = (await import("../run/saved.ts")).readSaved(host.files, file);
  return saved.kind === "checkpoint"
    ? (await import("./open-checkpoint.ts")).openCheckpoint(host.games, saved, file)
    : mended(saved);
}

/** As `validate`, with the scenario's warnings. */
export async function validateInFull(host: Host, scenario: ScenarioInput, set: Settings | undefined): Promise<Arm> {
  const source = await loadScenario(watchingPlugIns(host), scenario, set);
  const overrides = source.overrides(set);
  return overrides.length === 0 ? source.checkAll() : source.resolve(overrides);
}

export async function validate(host: Host, scenario: ScenarioInput, given?: { set?: Settings }): Promise<Scenario> {
  checkArgument("The scenario of validate", scenario, SCENARIO);
  const { options, warnings } = readOptions("validate", given, { set: SETTINGS });
  const arm = await validateInFull(host, scenario, options.set);
  for (const warning of [...arm.warnings, ...warnings]) host.warn(warning);
  return arm.scenario;
}

/** Whether a word names a scenario's file, or a bundled one, and not a built-in game or a plug-in. */
function namesScenario({ files }: Host, word: string): boolean {
  if (findWord(word, [...Object.keys(BUILT_IN), ...MAP_KEYS]) || /\.[cm]?[jt]s$/i.test(word)) return false;
  return (
    /[./\\]/.test(word) || files.stat(word)?.kind === "file" || findWord(word, files.bundled().keys()) !== undefined
  );
}

async function listGames(host: Host): Promise<RulesResult> {
  const games = await Promise.all(Object.keys(BUILT_IN).map((id) => gameNamed(host, id)));
  const rows = games.map(({ spec }) => [spec.id, `${spec.title}. ${spec.about}`]);
  const files = [...bundledGames(host)].map(([name, file]) => {
    const document = new Gatherer(host.files).file(file);
    return [name, ["name", "about"].map((key) => textOf(child(document, key))).join(". ")];
  });
  return {
    format: FORMAT,
    kind: "rules",
    title: "The built-in games",
    about: 'For all that one of them lets you write, add its id, as in "broadside rules fudge".',
    sections: [
      { heading: "", columns: ["Id", "Game"], rows },
      {
        heading: "Games that are files",
        about: '"broadside init" copies one for you to change.',
        columns: ["Name", "Game"],
        rows: files,
      },
    ],
  };
}

export async function rules(host: Host, ruleset?: string): Promise<RulesResult> {
  if (ruleset === undefined) return listGames(host);
  checkArgument("The rule set of rules", ruleset, TEXT);
  if (namesScenario(host, ruleset)) {
    const { scenarioReference } = await import("../scenario/reference/scenario.ts");
    return scenarioReference(await loadScenario(watchingPlugIns(host), ruleset));
  }
  checkGameName(host, ruleset);
  return (await import("../scenario/reference/game.ts")).gameReference(await gameNamed(host, ruleset));
}

export async function init(host: Host, ruleset = "fudge", writtenAs?: string): Promise<string> {
  checkArgument("The rule set of init", ruleset, TEXT);
  if (writtenAs !== undefined) checkArgument('The "writtenAs" of init', writtenAs, TEXT);
  checkGameName(host, ruleset);
  const games = bundledGames(host);
  const file = games.get(findWord(ruleset, games.keys()) ?? "");
  if (file !== undefined) return readText(host.files, file);
  const { game, plugin } = await findRuleSet(watchingPlugIns(host), ruleset);
  const { starterFor } = await import("../scenario/starter.ts");
  return starterFor(game, plugin === undefined ? game.spec.id : (writtenAs ?? ruleset));
}

export async function schema(host: Host, ruleset?: string): Promise<JsonSchema> {
  if (ruleset !== undefined) checkArgument("The rule set of schema", ruleset, TEXT);
  const { schemaFor } = await import("../scenario/schema.ts");
  const games = new Map<string, Game>();
  for (const name of ruleset === undefined ? Object.keys(BUILT_IN) : [ruleset]) {
    const game = await gameNamed(host, findWord(name, bundledGames(host).keys()) ? "blank" : name);
    games.set(findWord(name, MAP_KEYS) ?? game.spec.id, game);
    for (const key of game.spec.hasPhases ? MAP_KEYS : []) games.set(key, await gameNamed(host, key));
  }
  return schemaFor(games, bundledDocuments(host));
}

export function scenarios(host: Host): BundledScenario[] {
  return [...bundledDocuments(host)].map(([name, document]) => {
    const [ruleset = null, title = null] = ["ruleset", "name"].map((key) => textOf(child(document, key)));
    return { name, ruleset, title, runs: ruleset !== null && child(withExample(document), "sides") !== undefined };
  });
}

/** `options` are for the shards of `explain`, whose merge fights a few battles. */
export async function merge(
  host: Host,
  shards: readonly (string | Result)[],
  options: Pick<SimulationOptions, "threads" | "signal"> = {},
): Promise<Mergeable | ExplainResult> {
  checkArgument("The shards of merge", shards, arrayOf(SAVED));
  const { checkResult, readResult } = await import("../run/saved.ts");
  const labelled = shards.map((shard, i) => {
    const file = typeof shard === "string" ? shard : `result ${i + 1}`;
    return {
      file,
      result: mended(typeof shard === "string" ? readResult(host.files, shard) : checkResult(shard, file)),
    };
  });
  if (!labelled.some(({ result }) => result.kind === "explain")) return mergeShards(labelled);
  return (await import("./merge-explanation.ts")).mergeExplanation(host, labelled, options);
}

export async function report(
  host: Host,
  result: string | Result | RulesResult,
  given?: RenderOptions,
): Promise<string> {
  checkArgument("The result of report", result, SAVED);
  const types = {
    format: TEXT,
    csvLocale: TEXT,
    histograms: BOOLEAN,
    detail: BOOLEAN,
    replays: arrayOf(RECORD),
    width: WIDTH,
    scenarios: TEXTS,
    baseline: TEXT,
  };
  const { options, warnings } = readOptions("report", given, types);
  for (const warning of warnings) host.warn(warning);
  const { checkReportable, checkReplay } = await import("../run/saved.ts");
  for (const replay of options.replays ?? []) checkReplay(replay, 'the option "replays" of report');
  return render(
    typeof result === "string" ? await openSaved(host, result) : checkReportable(result, "the result given to report"),
    options,
  );
}
