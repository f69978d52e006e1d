import type { Game } from "../../engine/contract/rule-set.ts";
import { wordSetOf } from "../../engine/contract/shapes.ts";
import type { DecisionSpec } from "../../engine/contract/spec.ts";
import { wordValue } from "../../expr/types.ts";
import type { PolicyLine, Scenario } from "../../results/scenario.ts";
import { fold } from "../../results/spelling.ts";
import { type Condition, conditionsFor, shipFacts } from "./ideas.ts";

/** Each decision's lines. */
export type Plan = Readonly<Record<string, readonly PolicyLine[]>>;
type Answer = PolicyLine["do"];

const MOST_LINES = 12;
const MOST_AMOUNTS = 6;

/** Makes policies that differ from another in one small way. The same seed gives the same ones. */
export class Mutator {
  private readonly game: Game;
  private readonly answers = new Map<string, Answer[]>();
  private readonly conditions = new Map<string, Condition[]>();
  private state: number;

  constructor(game: Game, scenario: Scenario, seed: number) {
    this.game = game;
    this.state = (seed % 2147483646) + 1;
    for (const [name, decision] of Object.entries(game.spec.decisions ?? {})) {
      this.answers.set(name, this.answersTo(name, decision, scenario));
      this.conditions.set(name, conditionsFor(game, scenario, decision));
    }
  }

  /** The changes most likely to matter: each plain answer, and each option tied to the fact of its own name. */
  obvious(plan: Plan, decisions: readonly string[]): Plan[] {
    const tried = decisions.flatMap((name) => {
      const lines = plan[name] ?? [];
      return (this.answers.get(name) ?? []).map((answer) => {
        const related = (this.conditions.get(name) ?? []).filter(
          ({ fact, text }) => fact === answer && text.startsWith("target.") && text.includes(">"),
        );
        const plain =
          this.kindOf(name) === "option"
            ? [[{ do: answer }, ...lines.filter((line) => line.if !== undefined || line.do !== answer)]]
            : [[{ do: answer }]];
        return { name, plain, tied: related.map(({ text }) => [{ if: text, do: answer }, ...lines]) };
      });
    });
    return (["plain", "tied"] as const).flatMap((form) =>
      tried.flatMap((idea) => idea[form].map((lines) => ({ ...plan, [idea.name]: lines }))),
    );
  }

  random(plan: Plan, decisions: readonly string[]): Plan {
    const name = this.any(decisions);
    const lines = plan[name] ?? [];
    const at = this.below(Math.max(lines.length, 1));
    const line = lines[at];
    const answer = (): Answer =>
      Array.isArray(line?.do) ? this.reranked(line.do, name) : this.any(this.answers.get(name) ?? []);
    const condition = (): string => this.any(this.conditions.get(name) ?? []).text;
    const inserted = (): PolicyLine[] => lines.toSpliced(at, 0, { if: condition(), do: answer() });
    if (line === undefined) return { ...plan, [name]: inserted() };
    const changes: (() => readonly PolicyLine[])[] = [
      ...(lines.length < MOST_LINES ? [inserted, inserted, inserted] : []),
      () => lines.with(at, { ...line, do: answer() }),
      () =>
        lines.with(
          at,
          line.if === undefined
            ? { ...line, do: typeof line.do === "string" ? this.nudged(line.do) : answer() }
            : { ...line, if: this.nudged(line.if) },
        ),
      () => lines.toSpliced(at, 1).toSpliced(this.below(lines.length), 0, line),
      () =>
        lines.with(at, {
          if: line.if === undefined || /\b(or|if)\b/.test(line.if) ? condition() : `${line.if} and ${condition()}`,
          do: line.do,
        }),
      ...(lines.length > 1 ? [() => lines.toSpliced(at, 1), () => lines.with(at, { do: line.do })] : []),
    ];
    return { ...plan, [name]: this.any(changes)() };
  }

  private kindOf(name: string): DecisionSpec["kind"] | undefined {
    return this.game.spec.decisions?.[name]?.kind;
  }

  private answersTo(name: string, decision: DecisionSpec, scenario: Scenario): Answer[] {
    if (decision.kind === "yesNo") return ["yes", "no"];
    if (decision.kind === "amount")
      return Array.from({ length: Math.min(decision.max - decision.min + 1, MOST_AMOUNTS) }, (_, i) =>
        String(decision.min + i),
      );
    if (decision.kind === "ranking") return [[...wordSetOf(decision.options).words]];
    if (decision.kind === "option") {
      const parts = scenario.houseRules.filter(({ enabled }) => enabled).flatMap((rule) => rule.parts);
      return [
        ...wordSetOf(decision.options).words,
        ...parts.flatMap((part) => ("option" in part && fold(part.option) === fold(name) ? [part.name] : [])),
      ];
    }
    const facts =
      decision.among === "ships" ? shipFacts(this.game, scenario).filter(([, { kind }]) => kind === "integer") : [];
    return [
      "random",
      ...facts.flatMap(([fact]): Answer[] => [{ lowest: `target.${fact}` }, { highest: `target.${fact}` }]),
    ];
  }

  /** Moves one number or level in an expression up or down a step. */
  private nudged(text: string): string {
    const step = this.any([-1, 1]);
    const moved = (word: string): string | undefined => {
      if (/^\d+$/.test(word)) return Number(word) + step < 0 ? undefined : String(Number(word) + step);
      const scale = this.game.scales.find((candidate) => wordValue(candidate, word) !== undefined);
      return scale?.words[(wordValue(scale, word) as number) + step - scale.first];
    };
    const spots = [...text.matchAll(/(?<![.\w])\w+(?![.\w])/g)].filter(([word]) => moved(word) !== undefined);
    if (spots.length === 0) return text;
    const { 0: word, index } = this.any(spots);
    return text.slice(0, index) + moved(word) + text.slice(index + word.length);
  }

  private reranked(ranking: readonly string[], name: string): string[] {
    const word = this.any((this.answers.get(name) as [string[]])[0]);
    const rest = ranking.filter((other) => other !== word);
    return this.below(4) === 0 && rest.length > 0 ? rest : rest.toSpliced(this.below(rest.length + 1), 0, word);
  }

  /** The Lehmer generator. The dice of battles are not touched. */
  private below(count: number): number {
    this.state = (this.state * 48271) % 2147483647;
    return this.state % count;
  }

  private any<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }
}
