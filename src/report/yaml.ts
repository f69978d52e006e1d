import { Document, visit } from "yaml";
import type {
  Binding,
  Data,
  Effect,
  Fields,
  Policy,
  PolicyLine,
  RulePart,
  Scenario,
  ShipSetup,
  Table,
} from "../results/scenario.ts";

/** In block style, but for short lists of plain values. */
export function toYaml(data: unknown): string {
  const document = new Document(data, { aliasDuplicateObjects: false });
  visit(document, {
    Seq(_, list) {
      list.flow =
        list.items.length <= 12 &&
        list.toJSON().every((item) => typeof item !== "object" && /^[\w-]+$/.test(String(item)));
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

/** A Map keeps the written order of names such as `74`. */
function byName<Item extends { name: string }>(
  items: readonly Item[],
  write: (item: Item) => unknown,
): Map<string, unknown> | undefined {
  return items.length === 0 ? undefined : new Map(items.map((item) => [item.name, write(item)]));
}

const some = <Item>(items: readonly Item[]): readonly Item[] | undefined => (items.length === 0 ? undefined : items);
const bindings = (items: readonly Binding[]) => byName(items, ({ value }) => expression(value));
const expression = (text: string): Data =>
  /^-?\d{1,9}$/.test(text) ? Number(text) : text === "true" || text === "false" ? text === "true" : text;
const cells = ({ rows }: Table): Map<string, unknown> =>
  new Map(rows.map(({ key, cell }) => [key, typeof cell === "string" ? expression(cell) : cells(cell)]));

function effects(list: readonly Effect[]): unknown {
  return some(
    list.map((effect) =>
      typeof effect === "string"
        ? effect
        : { let: bindings(effect.let), if: effect.if, do: effects(effect.do) ?? [], else: effects(effect.else) },
    ),
  );
}

function part({ let: lets, do: does, ...rest }: RulePart): unknown {
  const written = Object.entries(rest).map(([key, value]) => [
    key,
    Array.isArray(value) ? bindings(value) : expression(value),
  ]);
  return { ...Object.fromEntries(written), let: bindings(lets), do: effects(does) };
}

function lines(list: readonly PolicyLine[]): unknown {
  const [only] = list;
  if (list.length !== 1 || only?.if !== undefined) return list;
  return typeof only?.do === "string" ? expression(only.do) : only?.do;
}

function policy({ decisions, lookAhead, mix }: Policy): unknown {
  if (mix !== undefined) return { mix: new Map(mix.map((member) => [member.policy, member.share])) };
  return { lookAhead, ...Object.fromEntries(decisions.map((entry) => [entry.decision, lines(entry.lines)])) };
}

function ship({ cost, tags, fields, parts, policy }: ShipSetup, sidePolicy: string): Fields {
  const lists = Object.entries(parts).map(([list, members]) => [
    list,
    some(members.map(({ name, fields: own }) => ({ name: name ?? undefined, ...own }))),
  ]);
  return {
    policy: policy === sidePolicy ? undefined : policy,
    cost: cost ?? undefined,
    tags: some(tags),
    ...fields,
    ...Object.fromEntries(lists),
  };
}

/** A resolved scenario as one file that fights the very same battles. Every rule's `sets` is already applied. */
export function scenarioYaml(scenario: Scenario): string {
  const {
    name,
    about,
    ruleset,
    maxTurns,
    series,
    rules,
    dice,
    params,
    tags,
    sides,
    policies,
    counters,
    tables,
    houseRules,
    metrics,
  } = scenario;
  const withDice =
    dice.length === 0 ? rules : { ...rules, dice: Object.fromEntries(dice.map((entry) => [entry.roll, entry.dice])) };
  return toYaml({
    name,
    about,
    ruleset: ruleset.hash === undefined ? ruleset.id : `./${ruleset.id}.js`,
    maxTurns,
    series: series > 1 ? series : undefined,
    rules: withDice,
    params: bindings(params),
    tags: some(tags),
    sides: byName(sides, ({ policy, onEscape, onTurnLimit, fields, ships }) => ({
      policy,
      onEscape,
      onTurnLimit,
      ...fields,
      ships: byName(ships, (one) => ship(one, policy)),
    })),
    policies: byName(policies, policy),
    counters: byName(counters, ({ per, start, min, max, reset }) => ({
      per,
      start,
      min: min ?? undefined,
      max: max ?? undefined,
      reset,
    })),
    tables: byName(tables, cells),
    houseRules: byName(
      houseRules.filter(({ parts }) => parts.length > 0),
      (rule) => ({ enabled: rule.enabled ? undefined : false, parts: rule.parts.map(part) }),
    ),
    metrics: byName(metrics, ({ of, given }) => ({ of, given })),
  });
}
