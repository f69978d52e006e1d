// Lets one program serve as several arms of a comparison, where those only switch house rules off. The program also notes
// which of those arms a battle would have gone differently in, so that the others need not be fought.
import type { Callable } from "../../expr/scope.ts";
import type { HouseRule } from "../../results/scenario.ts";
import type { Layout } from "../count/layout.ts";

/** For each arm after the baseline: the names of the rules that it switches off. */
export type RulesOff = readonly (readonly string[])[];

/** The functions of expressions that change a battle: they move a deck, a decision's counts or a shared stream of dice. */
const CHANGING_FUNCTIONS = ["draw", "ask", "roll"];

/**
 * A rule that never fires may still change a battle, since its `let` and `if` can draw a card, or read a value whose own
 * rules then fire or roll. So the program counts every such change, and a rule has acted if that count rose while it ran.
 * A rule's plain dice change nothing else, as they come from a stream of its own.
 */
export class RuleSwitches {
  /** Columns of `counts`. This one holds the arm that is being fought, which is 0 for the baseline. */
  readonly armAt: number;
  /** One for each arm after the baseline, set to 1 once a rule that it lacks has acted. */
  readonly actedAt: number;
  readonly changesAt: number;
  /** A statement, or an expression, that counts a change. */
  readonly noteChange: string;
  private readonly rulesOff: RulesOff;

  constructor(layout: Layout, rulesOff: RulesOff) {
    this.rulesOff = rulesOff;
    this.armAt = layout.claim(1);
    this.changesAt = layout.claim(1);
    this.actedAt = layout.claim(rulesOff.length);
    this.noteChange = `counts[${this.changesAt}] = (counts[${this.changesAt}] + 1) | 0`;
  }

  /** A statement that is left out in the arms which lack all of these rules. If it changes anything, they must be fought. */
  whileAnyIsOn(rules: readonly HouseRule[], statement: string): string {
    const arms = [...this.rulesOff.keys()].filter((arm) =>
      rules.every(({ name }) => this.rulesOff[arm]?.includes(name)),
    );
    if (arms.length === 0) return statement;
    const changes = `counts[${this.changesAt}]`;
    return `if (${arms.map((arm) => `counts[${this.armAt}] !== ${arm + 1}`).join(" && ")}) {
      const $changes = ${changes};
      ${statement}
      if (${changes} !== $changes) { ${arms.map((arm) => `counts[${this.actedAt + arm}] = 1;`).join(" ")} }
    }`;
  }

  /** Has each function that changes a battle count that it did. */
  watch(functions: Map<string, Callable>): void {
    const noting = <Made extends { code: string } | undefined>(made: Made): Made =>
      made && { ...made, code: `(${this.noteChange}, ${made.code})` };
    for (const [name, callable] of functions) {
      if (!CHANGING_FUNCTIONS.includes(name)) continue;
      const { compile, pool } = callable;
      functions.set(name, {
        ...callable,
        compile: (...given) => noting(compile(...given)),
        pool: pool && ((...given) => noting(pool(...given))),
      });
    }
  }
}
