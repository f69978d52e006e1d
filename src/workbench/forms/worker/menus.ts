// What the menus of policies and house rules offer. The facts are read from the compiler's own scopes.
import type { Scopes } from "../../../engine/compile/scopes.ts";
import type { Game } from "../../../engine/contract/rule-set.ts";
import { typeOf, wordSetOf } from "../../../engine/contract/shapes.ts";
import { type DecisionSpec, type PointSpec, SCENARIO_EVENTS, type Who } from "../../../engine/contract/spec.ts";
import { Simulation } from "../../../engine/simulation.ts";
import type { Meaning, Names } from "../../../expr/scope.ts";
import { ExpressionError } from "../../../expr/syntax.ts";
import { INTEGER, type Type, YES_NO } from "../../../expr/types.ts";
import type { Scenario } from "../../../results/scenario.ts";
import { gameReference } from "../../../scenario/reference/game.ts";

export interface Fact {
  /** As an expression writes it, such as `self.hull`. */
  text: string;
  type: Type;
  about?: string;
  isSettable: boolean;
}

/** Somewhere that an expression can stand. It can read its own `facts`, and all those of its `who`. */
export interface Point {
  name: string;
  about: string;
  who: Who;
  facts: Fact[];
}

export interface Trigger extends Point {
  kind: "roll" | "value" | "event" | "option";
  /** Of what a `modify` changes. */
  type: Type;
  /** Whether dice may be rolled there. */
  hasDice: boolean;
}

export interface Decision extends Point {
  kind: DecisionSpec["kind"];
  options: { name: string; about?: string }[];
  /** What a pick's expressions call the candidate. */
  candidate?: string;
}

export interface Menus {
  facts: Record<Who, Fact[]>;
  triggers: Trigger[];
  decisions: Decision[];
}

const OWNERS = ["self", "target", "side", "enemy", "params"];
const NO_DICE = { refusal: "" };

class FactFinder {
  private readonly scopes: Scopes;
  private readonly abouts: Map<string, string>;

  constructor(scopes: Scopes, game: Game, { fields = [] }: Scenario) {
    const rows = gameReference(game).sections.find(({ heading }) => heading === "Facts")?.rows ?? [];
    this.scopes = scopes;
    this.abouts = new Map([
      ...rows.map(([name = "", , about = ""]) => [name, about] as const),
      ...fields.map(({ name, about = "" }) => [`self.${name}`, about] as const),
    ]);
  }

  private meaning(names: Names | undefined, name: string): Meaning | undefined {
    try {
      return names?.find(name, 0);
    } catch (error) {
      if (error instanceof ExpressionError) return undefined;
      throw error;
    }
  }

  private named(names: Names | undefined, prefix: string, only: readonly string[] = names?.all() ?? []): Fact[] {
    return [...new Set(only)].flatMap((name) => {
      const { value, assign, owner } = this.meaning(names, name) ?? {};
      // A ship's or a side's name is something to compare with, and no fact.
      if (value === undefined || (owner !== undefined && name !== "side") || (prefix === "" && name === "side"))
        return [];
      const text = prefix + name;
      const about = this.abouts.get(text) ?? this.abouts.get(`self.${name}`);
      return [{ text, type: value.type, about, isSettable: assign !== undefined }];
    });
  }

  membersOf(owner: string, meaning: Meaning | undefined): Fact[] {
    return this.named(meaning?.members, `${owner}.`);
  }

  of(who: Who): Fact[] {
    const { names } = this.scopes.at({ who }, NO_DICE);
    const bare = this.named(names, "");
    const members = OWNERS.flatMap((owner) => this.membersOf(owner, this.meaning(names, owner)));
    // What two ships share, such as their range, is listed once.
    const isShared = ({ text }: Fact): boolean =>
      /^(self|target)\./.test(text) && bare.some((fact) => text.endsWith(`.${fact.text}`));
    return [...members.filter((fact) => !isShared(fact)), ...bare];
  }

  at(name: string, point: PointSpec, hasRoll = false): Point {
    const { names } = this.scopes.at(point, NO_DICE);
    const inputs = (point.inputs ?? []).flatMap(({ name: input, about }) =>
      about === undefined
        ? []
        : [
            ...this.named(names, "", [input]).map((fact) => ({ ...fact, about })),
            ...this.membersOf(input, this.meaning(names, input)),
          ],
    );
    const roll = hasRoll || point.roll ? this.membersOf("roll", this.meaning(names, "roll")) : [];
    return { name, about: point.about, who: point.who, facts: [...inputs, ...roll] };
  }

  /** `words` has the options that house rules add. */
  decision(name: string, spec: DecisionSpec, { spec: { parts } }: Game, words?: readonly string[]): Decision {
    const point = { ...this.at(name, spec), kind: spec.kind };
    if (spec.kind === "option" || spec.kind === "ranking") {
      const { shape } = spec.options;
      const abouts = shape.kind === "word" ? shape.about : undefined;
      return {
        ...point,
        options: (words ?? wordSetOf(spec.options).words).map((word) => ({ name: word, about: abouts?.[word] })),
      };
    }
    if (spec.kind !== "pick") return { ...point, options: [] };
    const isShip = spec.among === "ships";
    if (isShip && spec.as === undefined)
      return { ...point, who: "pair", options: [], candidate: spec.who === "side" ? "self" : "target" };
    const { facts } = this.scopes;
    const candidate = spec.as ?? parts?.[spec.among]?.one ?? "it";
    const meaning = isShip ? facts.ship("$pick", true) : facts.part(spec.among, "$pick", true);
    const own = candidate === "target" ? [] : this.membersOf(candidate, meaning);
    return { ...point, options: [], candidate, facts: [...own, ...point.facts] };
  }
}

export function menusOf(game: Game, scenario: Scenario): Menus {
  const { spec } = game;
  const { scopes, build, layout } = new Simulation(game, scenario).program;
  const finder = new FactFinder(scopes, game, scenario);
  const decisions = Object.entries(build.decisions).map(([name, decision]) =>
    finder.decision(name, decision, game, layout.choices.get(name)?.words),
  );
  const own = (list: readonly { name: string; about?: string }[] = []): [string, PointSpec][] =>
    list.map(({ name, about = "" }) => [name, { who: "pair", about }]);
  const trigger = (kind: Trigger["kind"], point: Point, type = INTEGER, hasDice = true): Trigger => ({
    ...point,
    kind,
    type,
    hasDice,
  });
  const events = Object.entries({ ...game.events, ...SCENARIO_EVENTS, ...spec.events });
  return {
    facts: { battle: finder.of("battle"), side: finder.of("side"), ship: finder.of("ship"), pair: finder.of("pair") },
    decisions,
    triggers: [
      ...[...Object.entries(spec.rolls), ...own(scenario.rolls)].map(([name, roll]) =>
        trigger("roll", finder.at(name, roll, true)),
      ),
      ...Object.entries(spec.values ?? {}).map(([name, value]) =>
        trigger("value", finder.at(name, value), typeOf(value.type.shape), !value.pure),
      ),
      ...own(scenario.values).map(([name, value]) => trigger("value", finder.at(name, value), INTEGER, false)),
      ...[...events.filter(([name]) => !(spec.hasPhases && name === "attacked")), ...own(scenario.procedures)].map(
        ([name, event]) => trigger("event", finder.at(name, event)),
      ),
      ...decisions
        .filter(({ kind, name }) => kind === "option" && name !== "destination")
        .flatMap(({ name, who, facts, options }) =>
          options.map((option) =>
            trigger(
              "option",
              { name: `legal.${name}.${option.name}`, about: option.about ?? "", who, facts },
              YES_NO,
              false,
            ),
          ),
        ),
    ],
  };
}
