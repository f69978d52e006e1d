// A scenario's own decisions. Each is compiled once for every place that asks it, since policies read that place's facts.
import { wordText } from "../../../expr/names.ts";
import type { Callable, Code, Scope } from "../../../expr/scope.ts";
import { ExpressionError } from "../../../expr/syntax.ts";
import { INTEGER, type Type, YES_NO } from "../../../expr/types.ts";
import type { OwnDecision, OwnOption } from "../../../results/scenario.ts";
import { findWord, unknown } from "../../../results/spelling.ts";
import { wordSetOf } from "../../contract/shapes.ts";
import type { DecisionSpec } from "../../contract/spec.ts";
import type { Choices } from "../../count/layout.ts";
import type { BaseOptions } from "../added-options.ts";
import { compileEffects } from "../effects.ts";
import { type Point, whoOf } from "../scopes.ts";
import type { DecisionContext } from "./answering.ts";
import { type PreparedDecision, prepareDecision } from "./decision.ts";
import type { CompiledFact } from "./facts.ts";

interface Asked extends PreparedDecision {
  fill(value: unknown): void;
}

const isSame = (a: CompiledFact, b: CompiledFact): boolean =>
  a.text === b.text && a.less === b.less && a.type.kind === b.type.kind;

export class OwnDecisions {
  private readonly context: DecisionContext;
  private readonly asked = new Map<string, Asked[]>();

  constructor(context: DecisionContext) {
    this.context = context;
  }

  /** `ask(name)`. */
  readonly ask: Callable = {
    example: "ask(useToken)",
    inputs: [1, 1],
    compile: ([node], scope) => {
      const { build, scopes } = this.context;
      const { decisions = [] } = build.scenario;
      const names = decisions.map(({ name }) => name);
      const word = wordText(node) ?? "";
      const declared = decisions.find(({ name }) => name === findWord(word, names));
      const refuse = (message: string): never => {
        throw new ExpressionError(message, node.at);
      };
      if (declared === undefined) {
        const isGames = findWord(word, Object.keys(build.decisions)) !== undefined;
        return refuse(
          isGames
            ? `The game asks "${word}" itself. Only what is declared under "decisions" can be asked.`
            : `${unknown("decision", word, names)}${names.length === 0 ? ' Declare it under "decisions".' : ""}`,
        );
      }
      if (!scopes.acts(scope))
        refuse("A decision can be asked only by a rule that acts: not by a policy, a test or a metric.");
      if (whoOf(scope) === "battle") refuse("This belongs to the whole battle, so there is no ship or side to ask.");
      const candidates = `${whoOf(scope) === "side" ? "$side" : "$s.side"}${declared.kind === "ship" && declared.among === "enemies" ? ".enemy" : ""}.ships`;
      return this.compileAt(declared, scope, candidates);
    },
  };

  /** Code that puts a decision to the place's ship or side. A pick is among `candidates`, and gives an index, or −1. `legal` is a further test of `$pick`. */
  compileAt(declared: OwnDecision, place: Scope, candidates: string, legal?: string): Code {
    const { build } = this.context;
    const { name } = declared;
    const type = this.typeOf(declared);
    // An option that asks its own decision again calls the function that is being written.
    const again = build.inlining.get(declared);
    if (again !== undefined) return { code: again, type };

    const { code: callee, fill } = build.reserve("decision");
    const code =
      declared.kind === "ship"
        ? `(${callee}(${[...place.variables, candidates]})?.index ?? -1)`
        : `${callee}(${place.variables})`;
    const who = whoOf(place) === "side" ? "side" : "ship";
    const point = { ...(build.decisions[name] as DecisionSpec), who, place } as const;
    const prepared = build.inline(declared, code, () =>
      build.aside(`decision "${name}"`, () => {
        const options = declared.kind === "option" ? this.compileOptions(name, declared.options, point) : undefined;
        return prepareDecision(this.context, name, point, { declared, options, legal });
      }),
    );
    this.asked.set(name, [...(this.asked.get(name) ?? []), { ...prepared, fill }]);
    return { code, type };
  }

  /** Checks the decisions that nothing asks, and warns of them. */
  checkUnused(): void {
    const { build, scopes } = this.context;
    const place = scopes.at({ who: "pair" }, { stream: "unused", teller: "", acts: true });
    for (const declared of build.scenario.decisions ?? []) {
      const message = `Nothing asks the decision "${declared.name}", so it has no effect. Write ask(${declared.name}) in a rule.`;
      if (this.asked.has(declared.name)) continue;
      build.at(declared, "name", () => {
        build.warn(message);
        build.leniently(() => this.compileAt(declared, place, "$s.enemies"));
      });
    }
  }

  /** Call when all else that can ask has been compiled. A search may test only the facts that every place has. */
  link(): void {
    for (const all of this.asked.values()) {
      const places = all.splice(0);
      const shared = (places[0]?.facts ?? []).filter((fact) =>
        places.every(({ facts }) => facts.some((other) => isSame(fact, other))),
      );
      for (const { facts, link, fill } of places) {
        const { decide, pick } = link(shared.flatMap((fact) => facts.find((other) => isSame(fact, other)) ?? []));
        fill(decide ?? pick);
      }
    }
  }

  private typeOf({ name, kind }: OwnDecision): Type {
    const { build, scopes, layout } = this.context;
    const spec = build.decisions[name] as DecisionSpec;
    if (spec.kind !== "option") return kind === "ship" ? scopes.facts.shipType : kind === "yesNo" ? YES_NO : INTEGER;
    const { words } = layout.choices.get(name) as Choices;
    return scopes.facts.own.wordType(wordSetOf(spec.options).name, words);
  }

  private compileOptions(decision: string, options: readonly OwnOption[], point: Point): BaseOptions {
    const { build, scopes } = this.context;
    const testing = scopes.at(point, { refusal: "A legality test can't roll dice." });
    const procedures = options.map((option) => {
      const scope = scopes.at(point, { stream: `option ${decision} ${option.name}`, teller: option.name, acts: true });
      return compileEffects(option, scope, { build, scopes, rule: option.name, who: whoOf(scope) });
    });
    return {
      tests: options.map((option) =>
        option.if === undefined ? "true" : scopes.compile(option, "if", testing, YES_NO),
      ),
      procedures,
      hasProcedures: true,
    };
  }
}
