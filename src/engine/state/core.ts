import type { WordSet } from "../../expr/types.ts";
import type { Vocabulary } from "../contract/handles.ts";
import { shapesWithin } from "../contract/shapes.ts";
import { commonEvents, completeSpec, type GameSpec, type PointSpec, type VocabularySpec } from "../contract/spec.ts";
import { checkVocabulary } from "../strict/definitions.ts";
import { assignChanged, type Entities, entitySpecs, generateEntities } from "./entities.ts";
import { Recent, recentRolls as sharedRecentRolls } from "./memory.ts";

const recentRolls = sharedRecentRolls;

/** A named roll, value, event or decision. A scenario's compiled functions are put into its slots. */
export type Handle = Record<string, unknown>;
export type HandleKind = "rolls" | "values" | "events" | "decisions";

/** What the engine makes from a vocabulary, once in each thread. */
export interface Core extends Entities {
  spec: GameSpec;
  /** The rule set's events and the common ones. */
  events: Record<string, PointSpec>;
  handles: Record<HandleKind, Record<string, Handle>>;
  lists: Record<string, Int32Array>;
  /** The scales whose words are numbers in any expression. */
  scales: WordSet[];
  /** Generated functions by their source, so that scenarios share whatever they have in common. */
  compiled: Map<string, unknown>;
}

const cores = new WeakMap<object, Core>();

/** Its slots are added when a scenario first takes over the thread. */
class PointHandle {}

class RollHandle {
  private readonly at: number;

  constructor(index: number, remembered: boolean) {
    this.at = remembered ? (index + 1) * Recent.size : -1;
  }

  get natural(): number {
    return recentRolls[this.place() + Recent.natural] as number;
  }

  get double(): boolean {
    return recentRolls[this.place() + Recent.double] === 1;
  }

  private place(): number {
    if (this.at < 0) throw new TypeError('Declare the roll "remembered" to read its dice afterwards.');
    return this.at;
  }
}

function mapValues<From, To>(
  items: Readonly<Record<string, From>> | undefined,
  change: (item: From, index: number) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(items ?? {}).map(([name, item], index) => [name, change(item, index)]));
}

// These names are written into generated source.
function checkNames(spec: GameSpec): void {
  const entities = Object.values(entitySpecs(spec)).flatMap(({ fields, state }) => [fields, state]);
  const groups = [spec.rules, spec.parts, spec.rolls, spec.values, spec.events, spec.decisions, ...entities];
  const points = [spec.rolls, spec.values, spec.events].flatMap((group) => Object.values<PointSpec>(group ?? {}));
  const keys = points.flatMap(({ inputs = [] }) => inputs.flatMap(({ key }) => key ?? []));
  for (const name of [...groups.flatMap((group) => Object.keys(group ?? {})), ...keys]) {
    if (!/^[a-z][a-zA-Z0-9]*$/.test(name)) throw new TypeError(`"${name}" should be a camelCase name.`);
  }
  const shared = Object.keys(spec.rolls).find((name) => Object.hasOwn(spec.values ?? {}, name));
  if (shared !== undefined) throw new TypeError(`"${shared}" is both a roll and a value.`);
}

function scalesOf(spec: VocabularySpec): WordSet[] {
  const groups = [
    spec.rules,
    spec.values,
    ...Object.values(entitySpecs(spec)).flatMap(({ fields, state }) => [fields, state]),
  ];
  const shapes = groups.flatMap((group) => Object.values(group ?? {}).flatMap(({ type }) => shapesWithin(type.shape)));
  return [...new Set(shapes.flatMap((shape) => (shape.kind === "integer" && shape.scale ? [shape.scale] : [])))];
}

/** Turns a rule set's declared names into the typed handles that its rule code calls. */
export function defineVocabulary<const S extends VocabularySpec>(written: S): Vocabulary<S> {
  const spec = completeSpec(written);
  checkVocabulary(spec);
  checkNames(spec);
  const entities = generateEntities(spec);
  const events = { ...commonEvents(spec.tracks), ...spec.events };
  const handles = {
    rolls: mapValues(spec.rolls, (roll, index) => new RollHandle(index, roll.remembered === true) as unknown as Handle),
    values: mapValues(spec.values, () => new PointHandle() as Handle),
    events: mapValues(events, () => new PointHandle() as Handle),
    decisions: mapValues(spec.decisions, () => new PointHandle() as Handle),
  };
  assignChanged(entities.battle, { fateEvent: handles.events.fate, damagedEvent: handles.events.damaged });
  const lists = mapValues(spec.lists, ({ size }) => new Int32Array(size));
  const vocabulary = { spec: written, battle: entities.battle, rules: entities.rules, lists, ...handles };
  cores.set(vocabulary, { ...entities, spec, events, handles, lists, scales: scalesOf(spec), compiled: new Map() });
  return vocabulary as unknown as Vocabulary<S>;
}

export function coreOf(vocabulary: object): Core {
  const core = cores.get(vocabulary);
  if (core === undefined) throw new TypeError("Expected the result of defineVocabulary.");
  return core;
}
