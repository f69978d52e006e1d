// One function for each command that fights no battle, as index.ts describes them but with a host.
import { type RenderOptions, render } from "../report/render.ts";
import type { BareCheckpoint } from "../results/checkpoint.ts";
import { FORMAT, type Result, type RulesResult } from "../results/results.ts";
import type { Scenario } from "../results/scenario.ts";
import { findWord } from "../results/spelling.ts";
import { BUILT_IN } from "../rulesets/index.ts";
import { child, type Mapping, textOf } from "../scenario/document.ts";
import { Gatherer } from "../scenario/files/read.ts";
import { loadScenario, type ScenarioInput, type Settings } from "../scenario/load.ts";
import { findRuleSet } from "../scenario/rule-sets.ts";
import type { JsonSchema } from "../scenario/schema.ts";
import type { Arm } from "../scenario/source.ts";
import { mergeShards } from "../studies/merge.ts";
import { type Mergeable, mended } from "../studies/outline.ts";
import {
  arrayOf,
  BOOLEAN,
  checkArgument,
  NUMBER,
  RECORD,
  readOptions,
  SAVED,
  SCENARIO,
  SETTINGS,
  TEXT,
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

const WIDTH = { ...NUMBER, accepts: (value: unknown) => NUMBER.accepts(value) || value === Number.POSITIVE_INFINITY };

const gameNamed = async (host: Host, ruleset: string) => (await findRuleSet(watchingPlugIns(host), ruleset)).game;
const allGames = (host: Host) => Promise.all(Object.keys(BUILT_IN).map((id) => gameNamed(host, id)));

/** A saved result, or what a checkpoint holds. */
export async function openSaved(host: Host, file: string): Promise<Result | BareCheckpoint> {
  const saved = (await import("../run/saved.ts")).readSaved(host.files, file);
  return saved.kind === "checkpoint"
    ? (await import("./open-checkpoint.ts")).openCheckpoint(host.games, saved)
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
  if (findWord(word, Object.keys(BUILT_IN)) !== undefined || /\.[cm]?[jt]s$/i.test(word)) return false;
  return (
    /[./\\]/.test(word) || files.stat(word)?.kind === "file" || findWord(word, files.bundled().keys()) !== undefined
  );
}

export async function rules(host: Host, ruleset?: string): Promise<RulesResult> {
  if (ruleset !== undefined) checkArgument("The rule set of rules", ruleset, TEXT);
  if (ruleset !== undefined && namesScenario(host, ruleset)) {
    const { scenarioReference } = await import("../scenario/reference/scenario.ts");
    return scenarioReference(await loadScenario(watchingPlugIns(host), ruleset));
  }
  if (ruleset !== undefined)
    return (await import("../scenario/reference/game.ts")).gameReference(await gameNamed(host, ruleset));
  const rows = (await allGames(host)).map(({ spec }) => [spec.id, `${spec.title}. ${spec.about}`]);
  const about = 'For all that one of them lets you write, add its id, as in "broadside rules fudge".';
  return {
    format: FORMAT,
    kind: "rules",
    title: "The built-in games",
    about,
    sections: [{ heading: "", columns: ["Id", "Game"], rows }],
  };
}

export async function init(host: Host, ruleset = "fudge", writtenAs?: string): Promise<string> {
  checkArgument("The rule set of init", ruleset, TEXT);
  if (writtenAs !== undefined) checkArgument('The "writtenAs" of init', writtenAs, TEXT);
  const { game, plugin } = await findRuleSet(watchingPlugIns(host), ruleset);
  const { starterFor } = await import("../scenario/starter.ts");
  return starterFor(game, plugin === undefined ? game.spec.id : (writtenAs ?? ruleset));
}

export async function schema(host: Host, ruleset?: string): Promise<JsonSchema> {
  if (ruleset !== undefined) checkArgument("The rule set of schema", ruleset, TEXT);
  const { schemaFor } = await import("../scenario/schema.ts");
  const games = ruleset === undefined ? await allGames(host) : [await gameNamed(host, ruleset)];
  return schemaFor(games, bundledDocuments(host));
}

function bundledDocuments({ files }: Host): Map<string, Mapping> {
  return new Map([...files.bundled()].map(([name, file]) => [name, new Gatherer(files).file(file)]));
}

export function scenarios(host: Host): BundledScenario[] {
  return [...bundledDocuments(host)].map(([name, document]) => {
    const [ruleset = null, title = null] = ["ruleset", "name"].map((key) => textOf(child(document, key)));
    return { name, ruleset, title, runs: ruleset !== null && child(document, "sides") !== undefined };
  });
}

export async function merge(host: Host, shards: readonly (string | Result)[]): Promise<Mergeable> {
  checkArgument("The shards of merge", shards, arrayOf(SAVED));
  const { checkResult, readResult } = await import("../run/saved.ts");
  const labelled = shards.map((shard, i) => {
    const file = typeof shard === "string" ? shard : `result ${i + 1}`;
    return {
      file,
      result: mended(typeof shard === "string" ? readResult(host.files, shard) : checkResult(shard, file)),
    };
  });
  return mergeShards(labelled);
}

export async function report(
  host: Host,
  result: string | Result | RulesResult,
  given?: RenderOptions,
): Promise<string> {
  checkArgument("The result of report", result, SAVED);
  const types = { format: TEXT, csvLocale: TEXT, histograms: BOOLEAN, replays: arrayOf(RECORD), width: WIDTH };
  const { options, warnings } = readOptions("report", given, types);
  for (const warning of warnings) host.warn(warning);
  const { checkReportable, checkReplay } = await import("../run/saved.ts");
  for (const replay of options.replays ?? []) checkReplay(replay, 'the option "replays" of report');
  return render(
    typeof result === "string" ? await openSaved(host, result) : checkReportable(result, "the result given to report"),
    options,
  );
}
