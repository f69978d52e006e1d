// The reference for a file: what it declares, joined to what its game does.
import { decisionsOf, fieldSpecOf } from "../../engine/contract/own-vocabulary.ts";
import type { DecisionSpec } from "../../engine/contract/spec.ts";
import { InputError } from "../../results/problems.ts";
import type { RulesResult } from "../../results/results.ts";
import type { Counter, Deck, Formula, OwnField, Scenario, Table, Victory, Zone } from "../../results/scenario.ts";
import { fold } from "../../results/spelling.ts";
import { child, type Entry, entriesOf, type Node, textOf } from "../document.ts";
import { Reader } from "../resolve/reader.ts";
import { readScenario } from "../resolve/scenario.ts";
import { mapKind } from "../rule-sets.ts";
import type { Source } from "../source.ts";
import { answerOf, fieldSection, gameReference } from "./game.ts";
import { rowsOf, stepsIf, stepsOf, stepsOfPart, stepsOfPhase } from "./steps.ts";
import { flowText, joined, rowsUnder, type Section } from "./text.ts";

/** Expressions can't be checked without ships, so a file with no sides is only read. */
function declaredBy(source: Source): Scenario {
  const { game, layers } = source;
  if (child(layers.document, "sides") !== undefined) return source.resolve().scenario;
  const reader = new Reader(game);
  const map = game.code.movement && child(layers.document, "map");
  const ruleset = { id: game.spec.id, map: map && mapKind(map) };
  const { scenario } = readScenario(reader, layers, { name: "", ruleset, tags: [] });
  const problems = reader.problems.filter(({ message }) => !message.includes("exactly two sides"));
  if (problems.length > 0) throw new InputError(problems);
  return scenario;
}

function section(heading: string, columns: string[], rows: string[][] = []): Section {
  return { heading, columns, rows };
}

function writtenText(node: Node): string {
  if (node.kind === "scalar") return node.text ?? "";
  return node.kind === "list" ? `[${node.items.map(writtenText).join(", ")}]` : `{ ${keysAndValues(node).join(", ")} }`;
}

const besidesAbout = (node: Node): Entry[] => entriesOf(node).filter(({ key }) => fold(key) !== "about");

function keysAndValues(node: Node): string[] {
  return besidesAbout(node).map(({ key, value }) => `${key}: ${writtenText(value)}`);
}

const inOneLine = (node: Node): string[] => [keysAndValues(node).join(", ")];

/** A row for each decision, or for each of its lines. */
function policyLines(policy: Node): string[] {
  const lineText = (line: Node): string => {
    const [test, answer = line] = [textOf(child(line, "if")), child(line, "do")];
    return joined([writtenText(answer), test], " if ");
  };
  return besidesAbout(policy).flatMap(({ key, value }) =>
    value.kind === "list" && value.items.some(({ kind }) => kind === "map")
      ? value.items.map((line, i) => `${i === 0 ? `${key}:` : "or else"} ${lineText(line)}`)
      : [`${key}: ${writtenText(value)}`],
  );
}

/** Classes and policies are shown as written, since a resolved scenario keeps only those in use. */
function writtenRows(document: Node, key: string, write: (node: Node) => string[]): string[][] {
  return entriesOf(child(document, key)).flatMap(({ key: name, value }) =>
    rowsUnder(name, [textOf(child(value, "about")), ...write(value)]),
  );
}

function fieldAbout({ about, track, atZero }: OwnField): string {
  return joined([about, track && "What it loses is damage.", atZero && `At 0 the ship is ${atZero}.`]);
}

function counterRow({ name, per, start, min, max, reset }: Counter): string[] {
  const limits = [`Starts at ${start}`, min !== null && `at least ${min}`, max !== null && `at most ${max}`];
  return [name, per, `${joined([...limits, reset !== "battle" && `reset: ${reset}`], ", ")}.`];
}

function deckRow({ name, about, per, cards, whenEmpty }: Deck): string[] {
  const counts = cards.map(({ card, count }) => `${count} × ${card}`).join(", ");
  const empty = whenEmpty === undefined ? "it is reshuffled" : `it gives ${whenEmpty}`;
  return [name, per, joined([about, `${counts}. When empty, ${empty}.`])];
}

function tableText({ rows }: Table): string {
  return rows
    .map(({ key, cell }) => `${key}: ${typeof cell === "string" ? cell : `{ ${tableText(cell)} }`}`)
    .join(", ");
}

function zoneRow(zone: Zone): string[] {
  const where =
    "at" in zone
      ? `Within ${zone.radius} of ${flowText(zone.at)}.`
      : `From ${flowText(zone.from)} to ${flowText(zone.to)}.`;
  return [zone.name, where];
}

function victoryRows({ points, winBy, endsAt, playOn }: Victory): string[][] {
  const written = Object.entries({ points, winBy, endsAt, playOn: playOn ? "yes" : "no" });
  return written.flatMap(([key, value]) => (value === undefined ? [] : [[key, String(value)]]));
}

function decisionSections({ game }: Source, scenario: Scenario): Section[] {
  const [all, ofGame] = [decisionsOf(game, scenario), decisionsOf(game, {})];
  const rows = Object.entries<DecisionSpec>(all)
    .filter(([name]) => !Object.hasOwn(ofGame, name))
    .map(([name, spec]) => {
      const own = scenario.decisions?.find((decision) => decision.name === name);
      const among = own?.kind === "ship" ? joined([own.among, own.where], " where ") : "friends";
      return [name, "self", joined([spec.about, answerOf(spec.kind === "pick" ? { ...spec, among } : spec).trim()])];
    });
  const options = (scenario.decisions ?? []).flatMap((decision) =>
    (decision.kind === "option" ? decision.options : [])
      .filter((option) => option.about || option.if || option.do.length > 0)
      .flatMap((option) => rowsOf(`${decision.name}.${option.name}`, option.about, stepsIf(option.if, option.do))),
  );
  return [section("Decisions", ["Name", "Has", "Meaning"], rows), section("Options", ["Option", "Meaning"], options)];
}

function ownSections(source: Source, scenario: Scenario): Section[] {
  const { document } = source.layers;
  const { turn = [], procedures = [], fields = [], victory } = scenario;
  const formulas = (heading: string, list: readonly Formula[] = []): Section =>
    section(
      heading,
      ["Name", "Has", "Meaning"],
      list.map(({ name, about, value }) => [
        name,
        "self, target",
        about === undefined ? value : `${about} It is ${value}.`,
      ]),
    );
  const specs = fields.map((field) => [field.name, { ...fieldSpecOf(field), about: fieldAbout(field) }]);
  const phases = turn.flatMap((phase) => rowsOf(phase.phase, phase.about, stepsOfPhase(phase)));
  const steps = procedures.flatMap((procedure) => rowsOf(procedure.name, undefined, stepsOf(procedure.do)));
  const houseRules = scenario.houseRules.flatMap(({ name, about, enabled, sets, parts }) =>
    rowsOf(
      name,
      joined([!enabled && "Off.", about, sets.length > 0 && `Sets ${sets.join(", ")}.`]),
      parts.flatMap(stepsOfPart),
    ),
  );
  const params = scenario.params.map(({ name, value }) => [`params.${name}`, value]);
  const tables = scenario.tables.map((table) => [table.name, tableText(table)]);
  const classes = writtenRows(document, "classes", inOneLine);
  const variants = writtenRows(document, "variants", inOneLine);
  return [
    section("The turn", ["Phase", "What happens"], phases),
    { ...section("Procedures", ["Name", "What happens"], steps), about: 'For "run". Each is also an event, for "on".' },
    section("House rules", ["Name", "What it does"], houseRules),
    section("Victory", ["Key", "Value"], victory && victoryRows(victory)),
    section("Zones", ["Name", "Where"], scenario.zones?.map(zoneRow)),
    fieldSection("A ship's fields", Object.fromEntries(specs)),
    section("Counters", ["Name", "One for each", "Meaning"], scenario.counters.map(counterRow)),
    section("Decks", ["Name", "One for each", "Cards"], scenario.decks?.map(deckRow)),
    formulas("Rolls", scenario.rolls),
    formulas("Values", scenario.values),
    section("Tables", ["Name", "Rows"], tables),
    section("Params", ["Name", "Value"], params),
    ...decisionSections(source, scenario),
    section("Classes", ["Name", "Fields"], classes),
    section("Policies", ["Name", "How it plays"], writtenRows(document, "policies", policyLines)),
    section("Variants", ["Name", "Sets"], variants),
  ].filter(({ rows }) => rows.length > 0);
}

/** A file's own name hides its game's. */
const isNotIn =
  ({ rows }: Section) =>
  ([name = ""]: string[]): boolean =>
    rows.every(([own = ""]) => fold(own) !== fold(name));

export function scenarioReference(source: Source): RulesResult {
  const scenario = declaredBy(source);
  const ofGame = gameReference(source.game);
  const own = ownSections(source, scenario);
  const twin = (list: Section[], { heading }: Section) => list.find((other) => other.heading === heading);
  const joinedToGame = own.map((mine) => {
    const theirs = twin(ofGame.sections, mine);
    return theirs === undefined ? mine : { ...mine, rows: [...mine.rows, ...theirs.rows.filter(isNotIn(mine))] };
  });
  return {
    ...ofGame,
    title: scenario.name || ofGame.title,
    about: joined([
      scenario.about,
      `Its rule set is ${source.game.spec.id}, and it lasts at most ${scenario.maxTurns} turns.`,
    ]),
    sections: [...joinedToGame, ...ofGame.sections.filter((theirs) => twin(own, theirs) === undefined)],
  };
}
