import { restoreStreams, saveStreams } from "../../dice/streams.ts";
import { typeOf } from "../contract/shapes.ts";
import type { EntitySpec } from "../contract/spec.ts";
import type { Core } from "./core.ts";
import { type Entity, entitySpecs, singleFields } from "./entities.ts";
import { counters, counts, recentRolls } from "./memory.ts";

/** How much of the thread's memory the loaded scenario uses. */
export interface Extent {
  streams: number;
  counts: number;
  counters: number;
}

interface Slot {
  entity: Entity;
  name: string;
  kind: "number" | "boolean" | "reference";
}

const CORE: Record<string, Record<string, Slot["kind"]>> = {
  battle: {
    turn: "number",
    number: "number",
    over: "boolean",
    outcome: "number",
    ending: "number",
    freshFate: "number",
  },
  side: { fighting: "number" },
  ship: { fighting: "boolean", fate: "number" },
};

function slotKinds(spec: EntitySpec): [string, Slot["kind"]][] {
  const declared = { ...spec.fields, ...spec.state };
  return [...singleFields(spec), ...Object.keys(spec.state ?? {})].map((name) => {
    const type = typeOf((declared[name] as NonNullable<(typeof declared)[string]>).type.shape);
    return [name, type === undefined ? "reference" : type.kind === "yesNo" ? "boolean" : "number"];
  });
}

function survey(
  { spec, battle, lists }: Core,
  extent: Extent,
): { entities: Entity[]; slots: Slot[]; arrays: Int32Array[] } {
  const groups: Record<string, Entity[]> = {
    battle: [battle],
    side: battle.sides,
    ship: battle.ships,
    pair: battle.pairs as Entity[],
  };
  const entities: Entity[] = [];
  const slots: Slot[] = [];
  for (const [kind, entitySpec] of Object.entries(entitySpecs(spec))) {
    const kinds = [...Object.entries(CORE[kind] ?? {}), ...slotKinds(entitySpec)];
    for (const entity of groups[kind] ?? battle.ships.flatMap((ship) => ship[kind] as Entity[])) {
      entities.push(entity);
      for (const [name, slotKind] of kinds) slots.push({ entity, name, kind: slotKind });
    }
  }
  const rolls = recentRolls.subarray(0, 3 * (Object.keys(spec.rolls).length + 1));
  return {
    entities,
    slots,
    arrays: [counts.subarray(0, extent.counts), counters.subarray(0, extent.counters), rolls, ...Object.values(lists)],
  };
}

/** The whole of a battle between turns, as flat integers. It fails on state that is not a whole number. */
export function saveBattle(core: Core, extent: Extent): Int32Array {
  const { entities, slots, arrays } = survey(core, extent);
  const numbered = new Map<unknown, number>([[null, -1], ...entities.map((entity, i) => [entity, i] as const)]);
  const values = slots.map(({ entity, name, kind }) => {
    const value = entity[name];
    const saved = kind === "reference" ? numbered.get(value) : typeof value === kind ? Number(value) : undefined;
    if (saved !== undefined && Object.is(saved, saved | 0)) return saved;
    throw new TypeError(
      `The state "${name}" holds ${Object.is(value, -0) ? "−0" : String(value)}, against its declared type.`,
    );
  });
  const parts = [values, ...arrays, saveStreams(extent.streams)];
  const saved = new Int32Array(parts.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const part of parts) {
    saved.set(part, at);
    at += part.length;
  }
  return saved;
}

export function restoreBattle(core: Core, extent: Extent, saved: Int32Array): void {
  const { entities, slots, arrays } = survey(core, extent);
  let at = 0;
  for (const { entity, name, kind } of slots) {
    const value = saved[at++] as number;
    entity[name] = kind === "reference" ? (entities[value] ?? null) : kind === "boolean" ? value === 1 : value;
  }
  for (const array of arrays) {
    array.set(saved.subarray(at, at + array.length));
    at += array.length;
  }
  restoreStreams([...saved.subarray(at)]);
}
