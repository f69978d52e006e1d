// The values of a scenario that are worth turning up and down, for the menus of `balance` and `sweep`.
import { ownFieldSpecs } from "../../engine/contract/own-vocabulary.ts";
import { typeOf } from "../../engine/contract/shapes.ts";
import type { FieldSpec, FieldSpecs } from "../../engine/contract/spec.ts";
import { wordsOf, wordValue } from "../../expr/types.ts";
import { LIMITS } from "../../results/limits.ts";
import { spoken } from "../../results/prose.ts";
import type { Data, Fields } from "../../results/scenario.ts";
import { child } from "../../scenario/document.ts";
import { loadScenario } from "../../scenario/load.ts";
import { parseNumber } from "../../scenario/numbers.ts";
import { fullPath } from "../../scenario/paths.ts";
import type { Source } from "../../scenario/source.ts";
import { shipGroups } from "../../studies/weights.ts";
import type { Conditions } from "../conditions.ts";
import type { CallContext } from "../engine/context.ts";

export interface Dial {
  group: string;
  label: string;
  path: string;
  now: string;
  /** A range round the present value, to start from. */
  from: string;
  to: string;
  step: number;
  /** Its ladder, if its values are words. */
  words?: readonly string[];
}

export interface Choices {
  dials: Dial[];
  /** The classes that have a cost. */
  costed: { name: string; isInUse: boolean }[];
}

type Range = Omit<Dial, "group" | "label" | "path">;

/** How many steps a range goes each way. */
const REACH = 3;

function numberRange(now: number, min: number, max: number): Range {
  const step = Math.max(1, Math.round(Math.abs(now) / (2 * REACH)));
  const steps = (room: number): number => Math.min(REACH, Math.floor(room / step)) * step;
  return { now: `${now}`, from: `${now - steps(now - min)}`, to: `${now + steps(max - now)}`, step };
}

function rangeOf({ type: { shape } }: FieldSpec, value: Data | undefined): Range | undefined {
  const set = wordsOf(typeOf(shape));
  const level = typeof value === "string" && set !== undefined ? wordValue(set, value) : value;
  if (typeof level !== "number" || !(shape.kind === "integer" || set?.ordered)) return undefined;
  const { min, max } =
    shape.kind === "integer" ? shape : { min: Number.NEGATIVE_INFINITY, max: Number.POSITIVE_INFINITY };
  const words = set?.words.filter((_, i) => set.first + i >= min && set.first + i <= max) ?? [];
  const at = words.indexOf(set?.words[level - set.first] ?? "");
  if (at < 0) return numberRange(level, level >= 0 ? Math.max(0, min) : min, max);
  const near = words.slice(Math.max(0, at - REACH), at + REACH + 1);
  return { now: words[at] as string, from: near[0] as string, to: near.at(-1) as string, step: 1, words };
}

function fieldDials(group: string, owner: string, path: string, specs: FieldSpecs, values: Fields): Dial[] {
  const weighedFirst = Object.entries(specs).toSorted(([, a], [, b]) => Number(b.weigh ?? 0) - Number(a.weigh ?? 0));
  return weighedFirst.flatMap(([name, spec]) => {
    const range = rangeOf(spec, values[name]);
    return range === undefined ? [] : { group, label: `${owner}${spoken(name)}`, path: `${path}.${name}`, ...range };
  });
}

/** Its bare name reads best, unless that would be taken for a side's or a key. */
function shipPath({ layers }: Source, side: string, ship: string): string {
  const isBare = fullPath(layers.document, ship, { file: ship })[3] === ship;
  return isBare ? ship : `sides.${side}.ships.${ship}`;
}

export async function choices({ host, main }: CallContext, { variant }: Conditions): Promise<Choices> {
  const source = await loadScenario(host(), main);
  const { scenario } = source.resolve(variant === undefined ? [] : source.variant(variant).overrides);
  const { spec } = source.game;
  const shipFields = { ...spec.ship.fields, ...ownFieldSpecs(scenario.fields) };
  const ships = scenario.sides.flatMap((side) =>
    [...shipGroups(source, side)].flatMap(([name, copies]): Dial[] => {
      const [group, path] = [`${name} (${side.name})`, shipPath(source, side.name, name)];
      const count = {
        group,
        label: `${name}: how many`,
        path: `${path}.count`,
        ...numberRange(copies.length, 1, LIMITS.ships),
      };
      return [...fieldDials(group, `${name}: `, path, shipFields, copies[0]?.fields ?? {}), count];
    }),
  );
  const params = scenario.params.flatMap(({ name, value }) => {
    const now = parseNumber(value);
    if (now === undefined || !Number.isInteger(now)) return [];
    return {
      group: "Your own numbers",
      label: name,
      path: `params.${name}`,
      ...numberRange(now, Math.min(0, 2 * now), LIMITS.wholeNumber),
    };
  });
  const rules = fieldDials(
    "The game's rules",
    "",
    scenario.ruleset.map === undefined ? "rules" : "map",
    spec.rules,
    scenario.rules,
  );
  const turns = {
    group: "The game's rules",
    label: "turn limit",
    path: "maxTurns",
    ...numberRange(scenario.maxTurns, 1, LIMITS.turns),
  };
  const inUse = scenario.sides.flatMap((side) => side.ships.map((ship) => ship.class));
  const costed = source
    .names("classes")
    .filter((name) =>
      [source.layers.document, source.layers.builtIns].some((layer) => child(layer, "classes", name, "cost")),
    )
    .map((name) => ({ name, isInUse: inUse.includes(name) }));
  return { dials: [...params, ...ships, ...rules, turns], costed };
}
