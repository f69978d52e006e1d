// Gathers all that players need to fight a scenario at a table.
import type { Game } from "../../engine/contract/rule-set.ts";
import type { Briefing, OutlineItem } from "../../results/briefing.ts";
import { dataInWords, keyInWords } from "../../results/data-words.ts";
import { capitalised, listed, spoken } from "../../results/prose.ts";
import type { Counter, Deck, Fields, NamedTable, Scenario, Table } from "../../results/scenario.ts";
import { findWord, fold } from "../../results/spelling.ts";
import { mapping } from "../document.ts";
import { gameReference } from "../reference/game.ts";
import type { Step } from "../reference/steps.ts";
import { joined } from "../reference/text.ts";
import { Reader } from "../resolve/reader.ts";
import { readScenario } from "../resolve/scenario.ts";
import type { Source } from "../source.ts";
import { aboutInWords, Phrases } from "./phrases.ts";
import { rostersOf } from "./rosters.ts";
import { outlineOf, RuleWriter } from "./rules.ts";
import { parameterItem, SETS_UP, setUpOf, victoryOf } from "./terms.ts";

const titleOf = (name: string): string => capitalised(spoken(name));

function item(name: string, about: string | undefined, steps: readonly Step[] = []): OutlineItem {
  return { label: titleOf(name), text: about ?? "", items: outlineOf(steps) };
}

/** The game's parameters, resolved as a scenario's are. */
function usualRules({ game, layers }: Source, { ruleset }: Scenario): Fields {
  const empty = { ...layers, document: mapping([], layers.document.at) };
  return readScenario(new Reader(game), empty, { name: "", ruleset, tags: [] }).scenario.rules;
}

/** Where the scenario departs from its game's parameters and dice. By path. */
function changes(scenario: Scenario, source: Source): Map<string, OutlineItem> {
  const { spec } = source.game;
  const usual = usualRules(source, scenario);
  const parameters = Object.entries(scenario.rules)
    .filter(([name, value]) => !SETS_UP.test(name) && JSON.stringify(value) !== JSON.stringify(usual[name]))
    .map(([name]): [string, OutlineItem] => [`rules.${name}`, parameterItem(name, scenario, spec)]);
  const dice = scenario.dice.map(({ roll, dice: thrown }): [string, OutlineItem] => {
    const label = roll === "default" ? `In place of ${spec.usualDice}` : titleOf(roll);
    return [`rules.dice.${roll}`, { label, text: `Roll ${new Phrases(scenario).value(thrown)}.` }];
  });
  return new Map([...parameters, ...dice]);
}

function houseRules(scenario: Scenario, changed: Map<string, OutlineItem>, writer: RuleWriter): OutlineItem[] {
  return scenario.houseRules
    .filter(({ enabled }) => enabled)
    .map(({ name, about, sets, parts }) => {
      const paths = [...changed.keys()].filter((path) =>
        sets.some((set) => `${fold(set)}.`.startsWith(`${fold(path)}.`)),
      );
      const own = paths.map((path) => changed.get(path) as OutlineItem);
      for (const path of paths) changed.delete(path);
      const rule = item(
        name,
        about,
        parts.flatMap((part) => writer.part(part)),
      );
      const items = [...own, ...(rule.items ?? [])];
      const isUntold = items.length === 0 && about === undefined;
      return { ...rule, items, ...(isUntold && { text: "What it sets is already part of this sheet." }) };
    });
}

function deckItem({ name, about, per, cards, whenEmpty }: Deck): OutlineItem {
  const whose = per === "battle" ? "One deck is shared" : `Each ${per} has a deck of its own`;
  const empty = whenEmpty === undefined ? "shuffle all its cards back" : `it gives ${dataInWords(whenEmpty)}`;
  const counts = listed(cards.map(({ card, count }) => `${count} × ${dataInWords(card)}`));
  return item(name, joined([about, `${whose}: ${counts}. When it is empty, ${empty}.`]));
}

function counterItem({ name, per, start, min, max, reset }: Counter): OutlineItem {
  const when = { turn: " in each turn", battle: "", never: ", and carries over through a series" }[reset];
  const limits = joined([min !== null && `below ${min}`, max !== null && `above ${max}`], " or ");
  return item(
    name,
    `One for ${per === "battle" ? "the battle" : `each ${per}`}. It starts at ${start}${when}.${limits && ` It can't go ${limits}.`}`,
  );
}

/** A table of tables that all have the same keys is a grid. Any other has a row for each key. */
function gridOf({ name, rows }: NamedTable, say: Phrases): Briefing["tables"][number] {
  const cellText = (cell: string | Table): string =>
    typeof cell === "string"
      ? say.value(cell)
      : cell.rows.map(({ key, cell: inner }) => `${keyInWords(key)}: ${cellText(inner)}`).join("; ");
  const inner = rows.map(({ cell }) => (typeof cell === "string" ? [] : cell.rows));
  const [keys = [], ...others] = inner.map((cells) => cells.map(({ key }) => keyInWords(key)));
  const isGrid = keys.length > 0 && others.every((own) => own.join() === keys.join());
  return {
    name: titleOf(name),
    columns: ["For", ...(isGrid ? keys : ["Entry"])],
    rows: rows.map(({ key, cell }, i) => [
      keyInWords(key),
      ...(isGrid ? (inner[i] ?? []).map((one) => cellText(one.cell)) : [cellText(cell)]),
    ]),
  };
}

/** The game's facts that the rules mention, but for the fields that a roster shows. */
function glossaryOf(game: Game, writer: RuleWriter, { mentioned }: Phrases): OutlineItem[] {
  const facts = gameReference(game).sections.find(({ heading }) => heading === "Facts")?.rows ?? [];
  const meanings = new Map([
    // Of two facts with one name, the ship's is listed before a part's, and is the likelier.
    ...facts.toReversed().map(([name = "", , about = ""]) => [name.replace(/^.*\./, ""), about] as const),
    ...writer.points.flatMap(({ inputs = [] }) =>
      inputs.flatMap(({ name, about }) => (about ? [[name, about] as const] : [])),
    ),
  ]);
  const plain = [...Object.keys(game.spec.ship.fields ?? {}), "fate", "fighting", "cost", "side", "ships"];
  return [...meanings]
    .filter(([name]) => mentioned.has(fold(name)) && findWord(name, plain) === undefined)
    .map(([name, about]) => item(name, aboutInWords(about.replace(" Yes or no.", ""))))
    .sort((a, b) => ((a.label as string) < (b.label as string) ? -1 : 1));
}

function targetItem({ ruleset }: Scenario): OutlineItem {
  const which = ruleset.map === undefined ? "first fighting enemy on the roster" : "nearest fighting enemy";
  return item("the target", `Unless a step names another, the ${which}.`);
}

export function briefingOf(scenario: Scenario, source: Source): Omit<Briefing, "subtitle" | "openings"> {
  const { game } = source;
  const say = new Phrases(scenario);
  const writer = new RuleWriter(game, scenario, say);
  const { turn = [], procedures = [], rolls = [], values = [], decisions = [], decks = [], fields = [] } = scenario;
  // What only a policy, or a rule that is off, has a use for is left out. So each is written after all that may name it.
  const used = <Named extends { name: string }>(all: readonly Named[]): Named[] =>
    all.filter(({ name }) => say.mentioned.has(fold(name)));
  const changed = changes(scenario, source);
  const [victory, setUp] = [victoryOf(scenario, say), setUpOf(scenario, game.spec, say)];
  const rules = {
    "The turn": turn.map((phase, i) => item(`${i + 1}. ${titleOf(phase.phase)}`, phase.about, writer.phase(phase))),
    Procedures: procedures.map(({ name, do: effects }) => item(name, undefined, writer.effects(effects))),
    "House rules": houseRules(scenario, changed, writer),
    "Other changes from the game's usual rules": [...changed.values()],
    Choices: decisions.map((one) => item(one.name, one.about && aboutInWords(one.about), writer.decision(one))),
    "Rolls and values": [...rolls, ...values].map(({ name, about, value }) =>
      item(name, joined([about && aboutInWords(about), `${about === undefined ? "" : "It is "}${say.value(value)}.`])),
    ),
    "On the rosters": fields
      .map(({ name, about, atZero, track, min, max }) => {
        const limits = joined(
          [!track && min !== undefined && `below ${min}`, max !== undefined && `above ${max}`],
          " or ",
        );
        const fate = atZero && `At 0 the ship ${/struck|escaped/.test(atZero) ? "has" : "is"} ${atZero}.`;
        return item(name, joined([about, fate, limits && `It can't go ${limits}.`]));
      })
      .filter(({ text }) => text !== ""),
  };
  const tables = used(scenario.tables).map((table) => gridOf(table, say));
  const counters = used(scenario.counters);
  const kit = { Decks: used(decks).map(deckItem), Counters: counters.map(counterItem) };
  return {
    scenario,
    victory,
    setUp,
    rosters: rostersOf(scenario, game.spec, { counters, assigned: say.assigned }),
    rules: Object.entries({ ...rules, ...kit }).flatMap(([heading, items]) =>
      items.length > 0 ? [{ heading, items }] : [],
    ),
    tables,
    glossary: [...(turn.length > 0 ? [targetItem(scenario)] : []), ...glossaryOf(game, writer, say)],
  };
}
