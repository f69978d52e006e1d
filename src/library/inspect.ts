// One function for each command that fights no battle, as index.ts describes them but with a host.
import { type RenderOptions, render } from "../report/render.ts";
import { FORMAT, type Result, type RulesResult } from "../results/results.ts";
import type { Scenario } from "../results/scenario.ts";
import { BUILT_IN } from "../rulesets/index.ts";
import { child, textOf } from "../scenario/document.ts";
import { Gatherer } from "../scenario/files/read.ts";
import { loadScenario, type ScenarioInput, type Settings } from "../scenario/load.ts";
import { findRuleSet } from "../scenario/rule-sets.ts";
import type { JsonSchema } from "../scenario/schema.ts";
import { type Mergeable, mergeShards } from "../studies/merge.ts";
import type { Host } from "./host.ts";

export interface BundledScenario {
  name: string;
  ruleset: string | null;
  title: string | null;
  /** False for a file that is only for `include`. */
  runs: boolean;
}

const gameNamed = async (host: Host, ruleset: string) => (await findRuleSet(host, ruleset)).game;
const allGames = (host: Host) => Promise.all(Object.keys(BUILT_IN).map((id) => gameNamed(host, id)));

export async function opened(host: Host, saved: string | Result): Promise<Result> {
  return typeof saved === "string" ? (await import("../run/saved.ts")).readResult(host.files, saved) : saved;
}

export async function validate(
  host: Host,
  scenario: ScenarioInput,
  options: { set?: Settings } = {},
): Promise<Scenario> {
  const source = await loadScenario(host, scenario);
  const overrides = source.overrides(options.set);
  return (overrides.length === 0 ? source.checkAll() : source.resolve(overrides)).scenario;
}

export async function rules(host: Host, ruleset?: string): Promise<RulesResult> {
  if (ruleset !== undefined)
    return (await import("../scenario/reference.ts")).referenceOf(await gameNamed(host, ruleset));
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
  const { game, plugin } = await findRuleSet(host, ruleset);
  const { starterFor } = await import("../scenario/starter.ts");
  return starterFor(game, plugin === undefined ? game.spec.id : (writtenAs ?? ruleset));
}

export async function schema(host: Host, ruleset?: string): Promise<JsonSchema> {
  const { schemaFor } = await import("../scenario/schema.ts");
  return schemaFor(ruleset === undefined ? await allGames(host) : [await gameNamed(host, ruleset)]);
}

export function scenarios(host: Host): BundledScenario[] {
  return [...host.files.bundled()].map(([name, file]) => {
    const document = new Gatherer(host.files).file(file);
    const [ruleset = null, title = null] = ["ruleset", "name"].map((key) => textOf(child(document, key)));
    return { name, ruleset, title, runs: ruleset !== null && child(document, "sides") !== undefined };
  });
}

export async function merge(host: Host, shards: readonly (string | Result)[]): Promise<Mergeable> {
  const labelled = shards.map(async (shard, i) => ({
    file: typeof shard === "string" ? shard : `result ${i + 1}`,
    result: await opened(host, shard),
  }));
  return mergeShards(await Promise.all(labelled));
}

export async function report(
  host: Host,
  result: string | Result | RulesResult,
  options: RenderOptions = {},
): Promise<string> {
  return render(typeof result === "string" ? await opened(host, result) : result, options);
}
