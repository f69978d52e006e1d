// Questions about how a scenario is written, which must be settled before the text that they concern is compiled.
import type { Binding, EffectMap, Scenario } from "../../results/scenario.ts";
import { fold } from "../../results/spelling.ts";

const PROSE = ["about", "say", "name", "sides"];
const NAME = String.raw`[\p{L}_][\p{L}\p{N}_-]*`;
const READER = String.raw`\b(?:hits|nth|best|worst|reroll|explode|dropLowest|dropHighest)\s*\([\s(]*`;
const DIRECT = new RegExp(`${READER}(?=(${NAME}))`, "giu");
const CHOSEN = new RegExp(String.raw`\b(?:then|else)[\s(]+(${NAME})`, "giu");

const BARE_NAME = new RegExp(String.raw`(?<![.\p{L}\p{N}_-])${NAME}`, "gu");

function entriesOf(data: unknown): [string, unknown][] {
  return typeof data === "object" && data !== null ? Object.entries(data).filter(([key]) => !PROSE.includes(key)) : [];
}

function objectsIn(data: unknown): object[] {
  return typeof data === "object" && data !== null
    ? [data, ...entriesOf(data).flatMap(([, value]) => objectsIn(value))]
    : [];
}

function textsIn(data: unknown): string[] {
  return typeof data === "string" ? [data] : entriesOf(data).flatMap(([, value]) => textsIn(value));
}

/** The names whose dice are read one by one anywhere in some data: `pool`, for `hits(pool, 4)`. */
function poolsReadIn(data: unknown): string[] {
  return textsIn(data).flatMap((text) => {
    const namesBy = (pattern: RegExp): string[] => [...text.matchAll(pattern)].map(([, name = ""]) => fold(name));
    const names = text.includes("(") ? namesBy(DIRECT) : [];
    return names.includes("if") ? [...names, ...namesBy(CHOSEN)] : names;
  });
}

const keptByScenario = new WeakMap<Scenario, Map<Binding, EffectMap>>();

/** The `let`s whose dice are read one by one, each with its map: within that, or by a policy, option, value or roll. */
function keptIn(scenario: Scenario): Map<Binding, EffectMap> {
  const known = keptByScenario.get(scenario);
  if (known !== undefined) return known;
  const { houseRules, procedures, turn, policies, decisions, values, rolls } = scenario;
  const elsewhere = poolsReadIn([decisions && policies, decisions, values, rolls]);
  const kept = new Map<Binding, EffectMap>();
  for (const owner of objectsIn([houseRules, procedures, turn, decisions]) as EffectMap[]) {
    const read = owner.let?.length > 0 ? [...elsewhere, ...poolsReadIn(owner)] : [];
    for (const binding of owner.let ?? []) if (read.includes(fold(binding.name))) kept.set(binding, owner);
  }
  keptByScenario.set(scenario, kept);
  return kept;
}

export function keepsDice(scenario: Scenario, binding: Binding): boolean {
  return keptIn(scenario).has(binding);
}

/** For a `let` that keeps its dice: whether its map also reads it as a plain number. */
export function isAlsoSummed(scenario: Scenario, binding: Binding): boolean {
  const owner = keptIn(scenario).get(binding);
  const texts = textsIn(owner).filter((text) => text !== binding.value);
  const times = (names: readonly string[]): number => names.filter((name) => fold(name) === fold(binding.name)).length;
  return times(texts.flatMap((text) => text.match(BARE_NAME) ?? [])) > times(poolsReadIn(owner));
}

/** Every text that is given to a procedure under one name. */
export function givenTo(
  { houseRules, procedures, turn, decisions }: Scenario,
  procedure: string,
  name: string,
): string[] {
  const runs = (objectsIn([houseRules, procedures, turn, decisions]) as EffectMap[]).filter(
    ({ run }) => typeof run === "string" && fold(run) === fold(procedure),
  );
  return runs.flatMap((run) =>
    (run.with ?? []).flatMap((given) => (fold(given.name) === fold(name) ? [given.value] : [])),
  );
}
