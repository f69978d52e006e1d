// What a scenario adds to its game's vocabulary, in the forms that the game's own declarations have.
import type { OwnDecision, OwnField, Point, Scenario } from "../../results/scenario.ts";
import { findWord, fold } from "../../results/spelling.ts";
import type { Game } from "./rule-set.ts";
import { integer, type Shape, wordSetOf, yesNo } from "./shapes.ts";
import { type DecisionSpec, Edge, type FieldSpec, type FieldSpecs, type VocabularySpec } from "./spec.ts";

export const DESTINATION = "destination";
/** The decision by which a side picks its next ship, in a phase whose order is `alternate`. */
export const ACTIVATE = "activate";

export const ACTIVATION: OwnDecision = {
  name: ACTIVATE,
  kind: "ship",
  among: "friends",
  about: "The ship, it, that the side plays next.",
};

/** Unlike `words`, this makes no constants, so any text may be a word. */
export function ownWords(name: string, words: readonly string[]): Shape<number> {
  return { shape: { kind: "word", set: { name, words, first: 0, ordered: false } } };
}

export function isAdded({ added }: VocabularySpec, name: string): boolean {
  return added?.includes(name) ?? false;
}

export function fieldSpecOf(field: OwnField): FieldSpec {
  const { name, kind, min, max, words = [], about = "" } = field;
  const type =
    kind === "number" ? integer({ min, max }) : kind === "yesNo" ? yesNo() : ownWords(`word of ${name}`, words);
  return { type, about, default: field.default, writable: true, weigh: kind === "number" };
}

export function ownFieldSpecs(fields: readonly OwnField[] = []): FieldSpecs {
  return Object.fromEntries(fields.map((field) => [field.name, fieldSpecOf(field)]));
}

function decisionSpecOf(decision: OwnDecision): DecisionSpec {
  const base = { who: "ship", about: decision.about ?? "" } as const;
  if (decision.kind === "ship") return { ...base, kind: "pick", among: "ships", as: "it" };
  if (decision.kind !== "option") return { ...decision, ...base };
  const words = decision.options.map(({ name }) => name);
  return {
    ...base,
    kind: "option",
    options: ownWords(`option of ${decision.name}`, words),
    fallback: decision.fallback,
  };
}

export function pointText([x, y]: Point): string {
  return `[${x}, ${y}]`;
}

export function parsePoint(text: string): Point | undefined {
  const [, x, y] = /^\[(-?\d+), (-?\d+)\]$/.exec(text) ?? [];
  return x === undefined ? undefined : [Number(x), Number(y)];
}

/** Whether ships and policies may have a `destination` that the engine reads. */
export function hasDestinations({ spec, code }: Game): boolean {
  const names = [...Object.keys(spec.decisions ?? {}), ...Object.keys(spec.ship.fields ?? {})];
  return code.chart !== undefined && findWord(DESTINATION, names) === undefined;
}

type Declared = Pick<Scenario, "decisions" | "zones" | "turn">;

/** `points` are those that ships and policies write, as `pointText` gives them. */
function destinationSpec({ zones = [] }: Declared, points: readonly string[]): DecisionSpec {
  const edges = wordSetOf(Edge);
  const words = [...edges.words, ...zones.map(({ name }) => name), ...new Set(points)];
  const aliases = Object.entries(edges.aliases ?? {}).filter(([alias]) => !findWord(alias, words));
  const set = { ...edges, name: DESTINATION, words, base: edges, aliases: Object.fromEntries(aliases) };
  return {
    kind: "option",
    who: "ship",
    quiet: true,
    options: { shape: { kind: "word", set } },
    fallback: "none",
    about: "Where self makes for: an edge, a zone, or a point as [x, y]. With none, the ship's own destination.",
  };
}

/** Every decision that a scenario's policies may answer: the game's, and then its own. */
export function decisionsOf(
  game: Game,
  declared: Declared,
  points: readonly string[] = [],
): Record<string, DecisionSpec> {
  const own = (declared.decisions ?? []).map((decision) => [decision.name, decisionSpecOf(decision)] as const);
  const isFree = (name: string): boolean => own.every(([other]) => fold(other) !== name);
  return {
    ...game.spec.decisions,
    ...(hasDestinations(game) && isFree(DESTINATION) && { [DESTINATION]: destinationSpec(declared, points) }),
    ...(declared.turn?.some(({ order }) => order === "alternate") &&
      isFree(ACTIVATE) && { [ACTIVATE]: decisionSpecOf(ACTIVATION) }),
    ...Object.fromEntries(own),
  };
}
