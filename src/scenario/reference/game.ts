import { COMMON_SHIP_FACTS, YIELDING_SHIP_FACTS } from "../../engine/compile/facts.ts";
import { COMMON_FACTS } from "../../engine/compile/scopes.ts";
import { hasMap } from "../../engine/compile/zones.ts";
import { decisionsOf } from "../../engine/contract/own-vocabulary.ts";
import type { Game } from "../../engine/contract/rule-set.ts";
import { type ShapeData, wordSetOf } from "../../engine/contract/shapes.ts";
import { type DecisionSpec, type FieldSpecs, type PointSpec, SCENARIO_EVENTS } from "../../engine/contract/spec.ts";
import { describeShape } from "../../engine/describe.ts";
import { entitySpecs } from "../../engine/state/entities.ts";
import { FORMAT, type RulesResult } from "../../results/results.ts";
import { child, entriesOf, textOf } from "../document.ts";
import { builtInsOf } from "../source.ts";
import { languageSections } from "./language.ts";
import { flowText, type Section, sentence } from "./text.ts";

const WHO = { battle: "", side: "side", ship: "self", pair: "self, target" };
const OWNERS: Record<string, string> = { battle: "", pair: "", ship: "self.", side: "side." };

export function fieldSection(heading: string, specs: FieldSpecs | undefined, about?: string): Section {
  const rows = Object.entries(specs ?? {}).map(([name, spec]) => {
    const usual =
      spec.default === undefined && spec.type.shape.kind !== "optional" ? "required" : flowText(spec.default);
    const isLong = usual.length > 24;
    return [
      name,
      isLong ? "" : usual,
      `${spec.about} ${sentence(describeShape(spec.type.shape))}${isLong ? ` By default: ${usual}.` : ""}`.trimStart(),
    ];
  });
  return { heading, about, columns: ["Name", "Default", "Meaning"], rows };
}

function kindOf(shape: ShapeData): string {
  if (shape.kind === "word" && shape.set.words.length > 0) return ` One of: ${shape.set.words.join(", ")}.`;
  return shape.kind === "yesNo" ? " Yes or no." : "";
}

function facts(game: Game): Section {
  const { spec, code } = game;
  const rows = Object.entries(entitySpecs(spec)).flatMap(([kind, { fields: written = {}, state = {} }]) => {
    const owner = OWNERS[kind] ?? `${spec.parts?.[kind]?.one}.`;
    const all = Object.entries<{ type: { shape: ShapeData }; about: string; hidden?: boolean; writable?: boolean }>({
      ...written,
      ...state,
      ...code.facts?.[kind],
    });
    const readable = all.filter(
      ([, { type, hidden }]) =>
        !hidden &&
        /^(integer|word|yesNo|ship|side|part)$/.test(
          type.shape.kind === "optional" && !/^(integer|word|yesNo)$/.test(type.shape.of.kind)
            ? type.shape.of.kind
            : type.shape.kind,
        ),
    );
    return readable.map(([name, { type, about, writable }]) => [
      owner + name,
      writable || code.setters?.[kind]?.[name] ? "yes" : "",
      about + kindOf(type.shape),
    ]);
  });
  const onMap = Object.entries(hasMap(game) ? YIELDING_SHIP_FACTS : {}).filter(([name]) =>
    rows.every(([own]) => own !== `self.${name}`),
  );
  const common = [
    ...[...Object.entries(COMMON_SHIP_FACTS), ...onMap].map(([name, about]) => [
      `self.${name}`,
      name === "fate" ? "yes" : "",
      about,
    ]),
    ...(spec.hasPhases ? [["phase", "", "The name of the phase being played, or none."]] : []),
    ...Object.entries(COMMON_FACTS).map(([name, about]) => [name, "", about]),
  ];
  return {
    heading: "Facts",
    about:
      "What an expression can read. Whatever self has, target and every other ship have too. A rule's effect can change those that are settable.",
    columns: ["Name", "Settable", "Meaning"],
    rows: [...rows, ...common],
  };
}

function meaningOf({ about, inputs = [] }: PointSpec): string {
  return [
    about,
    ...inputs.flatMap((input) =>
      input.about === undefined ? [] : [`Fact "${input.name}": ${input.about}${kindOf(input.type.shape)}`],
    ),
  ].join(" ");
}

function points<Point extends PointSpec>(
  heading: string,
  about: string,
  all: Readonly<Record<string, Point>> | undefined,
  more: (point: Point) => string,
): Section {
  const rows = Object.entries(all ?? {}).map(([name, point]) => [
    name,
    WHO[point.who],
    `${meaningOf(point)}${more(point)}`,
  ]);
  return { heading, about, columns: ["Name", "Has", "Meaning"], rows };
}

export function answerOf(decision: DecisionSpec): string {
  if (decision.kind === "pick") return ` The lowest or highest of an expression, among ${decision.among}.`;
  const fallback =
    decision.fallback === undefined
      ? ""
      : ` Fallback: ${decision.kind === "yesNo" ? (decision.fallback ? "yes" : "no") : flowText(decision.fallback)}.`;
  if (decision.kind === "yesNo") return ` Yes or no.${fallback}`;
  if (decision.kind === "amount") return ` An amount from ${decision.min} to ${decision.max}.${fallback}`;
  return ` ${decision.kind === "ranking" ? "A ranking of" : "One of"}: ${wordSetOf(decision.options).words.join(", ")}.${fallback}`;
}

/** All that a game lets a designer write, from its vocabulary. */
export function gameReference(game: Game): RulesResult {
  const { spec, events, code } = game;
  const { attacked: _, ...butAttacks } = events;
  // The blank game can't tell which of a file's effects are attacks.
  const raised = { ...(spec.hasPhases ? butAttacks : events), ...SCENARIO_EVENTS, ...spec.events };
  const options = Object.entries(spec.decisions ?? {}).flatMap(([name, decision]) => {
    const shape = "options" in decision ? decision.options.shape : undefined;
    return Object.entries((shape?.kind === "word" && shape.about) || {}).map(([option, about]) => [
      `${name}.${option}`,
      about,
    ]);
  });
  const metrics = Object.entries(code.metrics ?? {}).flatMap(([kind, own]) =>
    Object.entries(own ?? {}).map(([name, metric]) => [
      `${name}${kind === "battle" ? "" : `.<${spec.parts?.[kind]?.one ?? kind}>`}${metric.kind === "category" ? ".<word>" : ""}`,
      metric.about + (metric.kind === "category" ? kindOf({ kind: "word", set: wordSetOf(metric.of) }) : ""),
    ]),
  );
  const policies = entriesOf(child(builtInsOf(game), "policies")).map(({ key, value }) => [
    key,
    textOf(child(value, "about")) ?? "",
  ]);
  return {
    format: FORMAT,
    kind: "rules",
    title: `${spec.id}: ${spec.title}`,
    about: `${spec.about} By default maxTurns is ${spec.maxTurns}, and onEscape is ${spec.onEscape}. Damage is counted for ${wordSetOf(spec.tracks).words.join(", ") || "each field that is a track"}.`,
    sections: [
      fieldSection(
        "Parameters",
        spec.rules,
        `The game's settings. To change one, write it under "${spec.hasPhases ? "map" : "rules"}".`,
      ),
      fieldSection("A ship's fields", spec.ship.fields, "A ship's ratings. Write them on a ship, or in a class."),
      ...Object.entries(spec.parts ?? {}).map(([list, part]) =>
        fieldSection(`A ship's ${list}`, part.fields, `${part.about} Each entry may have a name and a count.`),
      ),
      fieldSection("A side's fields", spec.side?.fields),
      points(
        "Decisions",
        "The choices that a player makes, and a policy answers. The fallback is the answer when a policy gives none.",
        decisionsOf(game, {}),
        answerOf,
      ),
      {
        heading: "Options",
        about: "The answers that a decision allows.",
        columns: ["Option", "Meaning"],
        rows: options,
      },
      facts(game),
      points(
        "Rolls",
        'A house rule can "modify" or "reroll" these. To replace the dice of one, name it under "rules.dice".',
        spec.rolls,
        ({ dice, inputs }) =>
          inputs?.some(({ role }) => role === "dice" || role === "sides") ? "" : ` Dice: ${dice ?? spec.usualDice}.`,
      ),
      points(
        "Values",
        'What the game works out. A house rule can "modify" these, and also legal.<option>, which says whether an option is allowed.',
        spec.values,
        ({ type }) => kindOf(type.shape),
      ),
      points("Events", 'The moments that a house rule can react to, with "on".', raised, () => ""),
      { heading: "Its own metrics", columns: ["Name", "Meaning"], rows: metrics },
      {
        heading: "Policies",
        about: "Ready-made ways of playing. A side that names none gets the first.",
        columns: ["Name", "How it plays"],
        rows: policies,
      },
      ...languageSections(game),
    ],
    ...(code.builtIns !== undefined && { builtIns: code.builtIns.trim() }),
  };
}
