// Lets one program serve as several arms of a comparison, where those only switch house rules on or off. The program also
// notes which of those arms a battle would have gone differently in, so that the others need not be fought.
import type { Callable } from "../../expr/scope.ts";
import type { HouseRule } from "../../results/scenario.ts";
import type { Layout } from "../count/layout.ts";

/** For the baseline, and then each other arm: which of the program's rules it lacks. */
export type RulesOff = readonly (readonly string[])[];

/**
 * A battle of the baseline, as arm 0, also tries the tests of the rules that it lacks, to see if they would have fired.
 * As this arm it does not.
 */
export const PLAIN_BASELINE = 255;

/** The functions of expressions that change a battle: they move a deck, a decision's counts or a shared stream of dice. */
const CHANGING_FUNCTIONS = ["draw", "ask", "roll"];

/**
 * A rule that never fires may still change a battle, since its `let` and `if` can draw a card, or read a value whose own
 * rules then fire or roll. So the program counts every such change, and a rule has acted if that count rose while it ran.
 * A rule's plain dice change nothing else, as they come from a stream of its own.
 */
export class RuleSwitches {
  /** Columns of `counts`. This one holds the arm that is being fought. */
  readonly armAt: number;
  /**
   * One for each arm, set to 1 once the battle would have gone otherwise in it. For the baseline, that is when the test
   * of a rule that it lacks has changed something.
   */
  readonly differsAt: number;
  /** A statement, or an expression, that counts a change. */
  readonly noteChange: string;
  private readonly changes: string;
  private readonly rulesOff: RulesOff;

  constructor(layout: Layout, rulesOff: RulesOff) {
    this.rulesOff = rulesOff;
    this.armAt = layout.claim(1);
    this.differsAt = layout.claim(rulesOff.length);
    this.changes = `counts[${layout.claim(1)}]`;
    this.noteChange = `${this.changes} = (${this.changes} + 1) | 0`;
  }

  /**
   * A statement that is left out in the arms which lack all of these rules. `trial` makes one that only runs `mark` where
   * the first would have done something.
   */
  whileAnyIsOn(rules: readonly HouseRule[], statement: string, trial: (mark: string) => string): string {
    const isOff = this.rulesOff.map((off) => rules.every(({ name }) => off.includes(name)));
    const others = [...isOff.keys()].filter((arm) => isOff[arm] !== isOff[0]);
    if (others.length === 0) return statement;
    const arm = `counts[${this.armAt}]`;
    const mark = (arms: readonly number[]): string =>
      arms.map((one) => `counts[${this.differsAt + one}] = 1;`).join(" ");
    const watched = (code: string, arms: readonly number[]): string =>
      `const $changes = ${this.changes}; ${code} if (${this.changes} !== $changes) { ${mark(arms)} }`;
    const isOther = others.map((one) => `${arm} === ${one}`).join(" || ");
    const isInDoubt = others.map((one) => `counts[${this.differsAt + one}] === 0`).join(" || ");
    return isOff[0]
      ? `if (${isOther}) { ${statement} } else if (${arm} === 0 && (${isInDoubt})) { ${watched(trial(mark(others)), [0])} }`
      : `if (!(${isOther})) { ${watched(statement, others)} }`;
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
