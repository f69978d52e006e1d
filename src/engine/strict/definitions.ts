// What TypeScript would say of a vocabulary and its rules, for a game that is written in JavaScript.
import { isTypoOf, suggest } from "../../results/spelling.ts";
import { type Shape, wordSetOf } from "../contract/shapes.ts";
import type { DecisionSpec, EntitySpec, GameSpec, PointSpec } from "../contract/spec.ts";
import { show } from "./breach.ts";

const WHO = ["battle", "side", "ship", "pair"];
const DECISION_KINDS = ["yesNo", "amount", "option", "ranking", "pick"];
const RULES_KEYS = {
  string: "builtIns",
  function: "playTurn prepare check startBattle endBattle onFate isFleeing listsInUse opponent invariant",
  object: "facts setters metrics decisions helpers display",
};

function demand(holds: boolean, path: string, expected: string, found: unknown, advice = ""): void {
  if (!holds) throw new TypeError(`${path} must be ${expected}, but is ${show(found)}.${advice}`);
}

function demandType(path: string, type: Shape | undefined): void {
  const advice = typeof type === "function" ? " Call it, as in integer()." : "";
  demand(type?.shape !== undefined, path, "a type, such as integer()", type, advice);
}

function demandWords(path: string, type: Shape | undefined): void {
  const shape = type?.shape;
  const hasWords = shape?.kind === "word" || (shape?.kind === "integer" && shape.scale !== undefined);
  demand(hasWords, path, 'made by words(), as in words("track", ["hull"])', type);
}

function demandOneOf(path: string, word: unknown, known: readonly string[]): void {
  demand(known.includes(word as string), path, `one of ${known.join(", ")}`, word);
}

function checkEntity(path: string, entity: EntitySpec | undefined): void {
  for (const group of ["fields", "state"] as const) {
    for (const [name, spec] of Object.entries(entity?.[group] ?? {}))
      demandType(`${path}.${group}.${name}.type`, spec?.type);
  }
}

function checkDecision(path: string, decision: DecisionSpec, spec: GameSpec): void {
  demandOneOf(`${path}.kind`, decision.kind, DECISION_KINDS);
  if (decision.kind === "pick")
    demandOneOf(`${path}.among`, decision.among, ["ships", ...Object.keys(spec.parts ?? {})]);
  if (decision.kind === "amount") {
    for (const key of ["min", "max"] as const)
      demand(typeof decision[key] === "number", `${path}.${key}`, "a number", decision[key]);
  }
  if (decision.kind !== "option" && decision.kind !== "ranking") return;
  demandWords(`${path}.options`, decision.options);
  for (const word of [decision.fallback ?? []].flat())
    demandOneOf(`${path}.fallback`, word, wordSetOf(decision.options).words);
}

export function checkVocabulary(spec: GameSpec): void {
  demand(typeof spec.id === "string", "id", "the game's short name", spec.id);
  demand(typeof spec.ship === "object", "ship", "an object, such as { fields: {} }", spec.ship);
  demandWords("tracks", spec.tracks);
  for (const kind of ["ship", "side", "pair", "battle"] as const) checkEntity(kind, spec[kind]);
  for (const [list, part] of Object.entries(spec.parts ?? {})) checkEntity(`parts.${list}`, part);
  for (const group of ["rules", "values"] as const) {
    for (const [name, item] of Object.entries(spec[group] ?? {})) demandType(`${group}.${name}.type`, item?.type);
  }
  for (const group of ["rolls", "values", "events", "decisions"] as const) {
    for (const [name, { who, inputs = [] }] of Object.entries<PointSpec>(spec[group] ?? {})) {
      demandOneOf(`${group}.${name}.who`, who, WHO);
      for (const [i, input] of inputs.entries()) demandType(`The type of ${group}.${name}.inputs[${i}]`, input?.type);
    }
  }
  for (const [name, decision] of Object.entries(spec.decisions ?? {}))
    checkDecision(`decisions.${name}`, decision, spec);
  const isUsualNeeded = Object.values(spec.rolls).some(
    ({ dice, inputs = [] }) => dice === undefined && inputs.every(({ role }) => role !== "dice" && role !== "sides"),
  );
  demand(!isUsualNeeded || typeof spec.usualDice === "string", "usualDice", 'dice, such as "2d6"', spec.usualDice);
}

/** A key that is nearly a missing one would leave its code unused, and nothing would say so. */
function refuseTypos(path: string, written: object | undefined, known: readonly string[]): void {
  const keys = Object.keys(written ?? {});
  const missing = known.filter((key) => !keys.includes(key));
  const typo = keys.find((key) => !known.includes(key) && missing.some((meant) => isTypoOf(key, meant)));
  if (typo !== undefined) throw new TypeError(`Nothing would use ${path}${typo}.${suggest(typo, missing)}`);
}

/** The members of a game's rules whose keys must be names from its vocabulary. */
interface NamedRules {
  decisions?: Record<string, { legal?: object; perform?: object }>;
  helpers?: object;
}

export function checkRules(spec: GameSpec, code: NamedRules): void {
  // A key of the game's own, such as a method `helper`, is no slip for one that holds another kind of thing.
  for (const [type, keys] of Object.entries(RULES_KEYS)) {
    const ofType = Object.entries(code).filter(([, value]) => typeof value === type);
    refuseTypos("", Object.fromEntries(ofType), keys.split(" "));
  }
  refuseTypos("decisions.", code.decisions, Object.keys(spec.decisions ?? {}));
  refuseTypos("helpers.", code.helpers, Object.keys(spec.rolls));
  for (const [name, decision] of Object.entries(spec.decisions ?? {})) {
    const rules = code.decisions?.[name];
    refuseTypos(`decisions.${name}.`, rules, ["legal", "perform", "fallback"]);
    if (decision.kind !== "option") continue;
    for (const key of ["legal", "perform"] as const)
      refuseTypos(`decisions.${name}.${key}.`, rules?.[key], wordSetOf(decision.options).words);
  }
}
