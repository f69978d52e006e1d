// What a new policy line can be built from: the rule set's facts, and its decisions' options.
import type { Game } from "../../engine/contract/rule-set.ts";
import { type ShapeData, typeOf } from "../../engine/contract/shapes.ts";
import type { DecisionSpec } from "../../engine/contract/spec.ts";
import { showValue, type Type, wordValue } from "../../expr/types.ts";
import type { Scenario } from "../../results/scenario.ts";

export interface Condition {
  text: string;
  /** The fact that it reads, without its owner. */
  fact: string;
}

type Declared = Readonly<Record<string, { type: { shape: ShapeData }; hidden?: boolean }>> | undefined;

const MOST_THRESHOLDS = 8;

function readable(...groups: Declared[]): [name: string, type: Type][] {
  return groups.flatMap((group) =>
    Object.entries(group ?? {}).flatMap(([name, { type, hidden }]): [string, Type][] => {
      const single = hidden ? undefined : typeOf(type.shape);
      return single === undefined ? [] : [[name, single]];
    }),
  );
}

/** Numbers from a little above the ships' own down to where the fact runs out. */
function thresholds(name: string, type: Type, { sides }: Scenario): number[] {
  const scale = type.kind === "integer" ? type.scale : undefined;
  const starts = sides
    .flatMap(({ ships }) => ships.map(({ fields }) => fields[name]))
    .map((value) => (typeof value === "string" && scale ? wordValue(scale, value) : value));
  const numbers = starts.filter((value) => typeof value === "number");
  const [low, high] = [scale === undefined ? 0 : scale.first - 1, numbers.length === 0 ? 3 : Math.max(...numbers)];
  const step = Math.max(1, Math.ceil((high - low) / MOST_THRESHOLDS));
  return Array.from({ length: Math.max(1, Math.ceil((high - low) / step)) }, (_, i) => low + i * step);
}

function conditionsOn(owner: string, [name, type]: [string, Type], scenario: Scenario): Condition[] {
  const fact = `${owner}${name}`;
  const texts =
    type.kind === "yesNo"
      ? [fact, `not ${fact}`]
      : type.kind === "word"
        ? type.set.words.flatMap((word) => [`${fact} == ${word}`, `${fact} != ${word}`])
        : thresholds(name, type, scenario).flatMap((value) => [
            `${fact} > ${showValue(type, value)}`,
            `${fact} <= ${showValue(type, value)}`,
          ]);
  return texts.map((text) => ({ text, fact: name }));
}

export function shipFacts({ spec, code }: Game, { counters }: Scenario): [name: string, type: Type][] {
  const own = counters
    .filter(({ per }) => per === "ship")
    .map(({ name }): [string, Type] => [name, { kind: "integer" }]);
  return [...readable(spec.ship.fields, spec.ship.state, code.facts?.ship), ...own];
}

export function conditionsFor(game: Game, scenario: Scenario, decision: DecisionSpec): Condition[] {
  const { spec, code } = game;
  const hasSelf = decision.who !== "side" || decision.kind === "pick";
  const ofShips = hasSelf ? shipFacts(game, scenario) : [];
  const inputs = Object.fromEntries(
    (decision.inputs ?? []).filter(({ about }) => about).map((input) => [input.name, input]),
  );
  const bare = readable(
    spec.battle?.state,
    code.facts?.battle,
    inputs,
    ...(hasSelf ? [spec.pair?.state, code.facts?.pair] : []),
  );
  return [
    ...["self.", "target."].flatMap((owner) => ofShips.flatMap((fact) => conditionsOn(owner, fact, scenario))),
    ...ofShips
      .filter(([, type]) => type.kind === "integer")
      .flatMap(([fact]) => [">", "<"].map((sign) => ({ text: `self.${fact} ${sign} target.${fact}`, fact }))),
    ...[...bare, ["turn", { kind: "integer" }] as [string, Type]].flatMap((fact) => conditionsOn("", fact, scenario)),
  ];
}
