import { Document, visit } from "yaml";
import type {
  Binding,
  Data,
  Deck,
  Effect,
  EffectMap,
  Fields,
  Formula,
  OwnDecision,
  Phase,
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
  items: readonly Item[] | undefined,
  write: (item: Item) => unknown,
): Map<string, unknown> | undefined {
  return items?.length ? new Map(items.map((item) => [item.name, write(item)])) : undefined;
}

const some = <Item>(items: readonly Item[]): readonly Item[] | undefined => (items.length === 0 ? undefined : items);
const bindings = (items: readonly Binding[] | undefined) => byName(items, ({ value }) => expression(value));
const expression = (text: string): Data =>
  /^-?\d{1,9}$/.test(text) ? Number(text) : text === "true" || text === "false" ? text === "true" : text;
const cells = ({ rows }: Table): Map<string, unknown> =>
  new Map(rows.map(({ key, cell }) => [key, typeof cell === "string" ? expression(cell) : cells(cell)]));

const formulas = (items: readonly Formula[] | undefined, key: "dice" | "value") =>
  byName(items, ({ about, value }) => (about === undefined ? expression(value) : { about, [key]: expression(value) }));

/** A resolved destination keeps a point as the text `[x, y]`. */
const place = (text: string): Data => (/^\[-?\d+, -?\d+\]$/.test(text) ? JSON.parse(text) : expression(text));

function effects(list: readonly Effect[]): unknown {
  return some(list.map((effect) => (typeof effect === "string" ? effect : effectMap(effect))));
}

/** Its keys are written in the order in which they apply. */
function effectMap(effect: EffectMap): unknown {
  const { target, each, where, repeat, say, shuffle, run, move } = effect;
  const needsDo = [say, shuffle, run, move].every((action) => action === undefined);
  return {
    target,
    each,
    where,
    repeat: repeat && expression(repeat),
    let: bindings(effect.let),
    if: effect.if,
    say,
    shuffle,
    run,
    with: bindings(effect.with),
    move: move && { turns: expression(move.turns), distance: expression(move.distance) },
    do: effects(effect.do) ?? (needsDo ? [] : undefined),
    else: effects(effect.else),
  };
}

function deck({ name: _, cards, ...rest }: Deck): unknown {
  return { ...rest, cards: new Map(cards.map(({ card, count }) => [card, count])) };
}

function decision({ name: _, ...rest }: OwnDecision): unknown {
  if (rest.kind !== "option") return rest;
  return {
    ...rest,
    options: byName(rest.options, ({ name: _, ...option }) => ({ ...option, do: effects(option.do) })),
  };
}

function phase({ do: does, ...rest }: Phase): unknown {
  return { ...rest, do: effects(does) ?? [] };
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
  const answer = (line: PolicyLine): unknown => (typeof line.do === "string" ? place(line.do) : line.do);
  if (list.length === 1 && only !== undefined && only.if === undefined) return answer(only);
  return list.map((line) => ({ ...line, do: answer(line) }));
}

function policy({ decisions, lookAhead, mix }: Policy): unknown {
  if (mix !== undefined) return { mix: new Map(mix.map((member) => [member.policy, member.share])) };
  return { lookAhead, ...Object.fromEntries(decisions.map((entry) => [entry.decision, lines(entry.lines)])) };
}

function ship({ cost, tags, fields, parts, policy, arrives, destination }: ShipSetup, sidePolicy: string): Fields {
  const lists = Object.entries(parts).map(([list, members]) => [
    list,
    some(members.map(({ name, fields: own }) => ({ name: name ?? undefined, ...own }))),
  ]);
  return {
    policy: policy === sidePolicy ? undefined : policy,
    cost: cost ?? undefined,
    tags: some(tags),
    arrives: arrives && expression(arrives),
    destination: destination && place(destination),
    ...fields,
    ...Object.fromEntries(lists),
  };
}

/** A resolved scenario as one file that fights the very same battles. Every rule's `sets` is already applied. */
export function scenarioYaml(scenario: Scenario): string {
  const { name, about, ruleset, maxTurns, series, rules, dice, params, tags, sides, policies, victory } = scenario;
  const { counters, tables, houseRules, metrics } = scenario;
  const withDice = {
    // A game from a file has no parameters but its map's.
    ...(ruleset.map === undefined && rules),
    ...(dice.length > 0 && { dice: Object.fromEntries(dice.map((entry) => [entry.roll, entry.dice])) }),
  };
  return toYaml({
    name,
    about,
    ruleset: ruleset.hash === undefined ? ruleset.id : `./${ruleset.id}.js`,
    maxTurns,
    series: series > 1 ? series : undefined,
    rules: Object.keys(withDice).length === 0 ? undefined : withDice,
    map: ruleset.map && { kind: ruleset.map, ...rules },
    params: bindings(params),
    tags: some(tags),
    fields: byName(scenario.fields, ({ name: _, kind: __, ...rest }) => rest),
    decks: byName(scenario.decks, deck),
    rolls: formulas(scenario.rolls, "dice"),
    values: formulas(scenario.values, "value"),
    decisions: byName(scenario.decisions, decision),
    procedures: byName(scenario.procedures, (procedure) => effects(procedure.do) ?? []),
    turn: scenario.turn?.map(phase),
    zones: byName(scenario.zones, ({ name: _, ...rest }) => rest),
    victory,
    sides: byName(sides, ({ policy, onEscape, onTurnLimit, fields, ships }) => ({
      policy,
      ...(victory === undefined && { onEscape, onTurnLimit }),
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
