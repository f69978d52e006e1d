// A comparison's baseline, together with the arms that only switch its house rules off. Where those rules did nothing in a
// battle, the arm without them is the same battle.
import type { HouseRule, Scenario } from "../results/scenario.ts";
import { fold } from "../results/spelling.ts";
import type { Question } from "./compile/program.ts";
import type { RuleSwitches, RulesOff } from "./compile/rule-switches.ts";
import type { Game, Procedure } from "./contract/rule-set.ts";
import { linkInPieces } from "./count/tallier.ts";
import { Simulation } from "./simulation.ts";
import * as memory from "./state/memory.ts";

const { counts } = memory;

/** A translation takes one number for each battle, so that holds the arm too. */
const ARMS_IN_ORDER = 256;
export const MOST_SWITCHED_ARMS: number = ARMS_IN_ORDER - 1;
export const LINES_IN_WORD = 30;

/** An option, or a test of what is legal, changes how its decision is compiled, and so does more than fire. */
function canBeSwitched({ parts }: HouseRule): boolean {
  return (
    parts.length > 0 &&
    parts.every((part) => !("option" in part) && !("modify" in part && fold(part.modify).startsWith("legal.")))
  );
}

/** The rules that an arm switches off, if that is all that sets it apart, and a switchboard can do it. */
export function rulesSwitchedOff(baseline: Scenario, arm: Scenario): string[] | undefined {
  // Rollouts heed a rule that the battle itself never meets. A plug-in's facts might change its state when they are read.
  if (baseline.policies.some(({ lookAhead }) => lookAhead) || baseline.ruleset.hash !== undefined) return undefined;
  const off = baseline.houseRules.filter(
    (rule, i) => rule.enabled && arm.houseRules[i]?.enabled === false && canBeSwitched(rule),
  );
  if (off.length === 0) return undefined;
  const houseRules = baseline.houseRules.map((rule) => (off.includes(rule) ? { ...rule, enabled: false } : rule));
  return JSON.stringify({ ...baseline, houseRules }) === JSON.stringify(arm) ? off.map(({ name }) => name) : undefined;
}

/** What to ask a switchboard to fight. Arm 0 is the baseline. */
export function orderFor(trial: number, arm: number): number {
  return trial * ARMS_IN_ORDER + arm;
}

export class Switchboard extends Simulation {
  /** Columns of `counts`: for each arm after the baseline, whether the latest battle would have differed in it. */
  readonly actedAt: number;
  /** Columns of `counts` with a bit for each policy line that the latest battle took. */
  readonly linesAt: number;
  readonly lineWords: number;
  private readonly armAt: number;
  private readonly arms: number;
  private readonly lineReaders: Procedure[];
  private readonly row: Int32Array;

  constructor(game: Game, scenario: Scenario, rulesOff: RulesOff, question: Question | undefined) {
    super(game, scenario, { question, rulesOff });
    const { program } = this;
    const { armAt, actedAt } = program.switches as RuleSwitches;
    const lines = program.lineLabels.length;
    this.armAt = armAt;
    this.actedAt = actedAt;
    this.arms = rulesOff.length;
    this.lineWords = Math.ceil(lines / LINES_IN_WORD);
    this.linesAt = program.layout.claim(this.lineWords);
    this.lineReaders = linkInPieces(program, [...program.lineLabels.keys()], [], (piece) =>
      piece.map((line) => this.sourceToRead(line)).join("\n"),
    );
    this.row = counts.subarray(0, program.layout.size);
  }

  /** Whether one of the rules acts while the game prepares. What it prepared would then be wrong for some arm. */
  actsBeforeBattle(): boolean {
    this.activate(0);
    return counts.subarray(this.actedAt, this.actedAt + this.arms).includes(1);
  }

  override fight(order: number): Int32Array {
    const { loop, program } = this;
    const trial = Math.floor(order / ARMS_IN_ORDER);
    this.requireActive();
    counts[this.armAt] = order & (ARMS_IN_ORDER - 1);
    for (let arm = 0; arm < this.arms; arm++) counts[this.actedAt + arm] = 0;
    for (let number = 1; number <= this.game.battle.series; number++) {
      loop.reset(trial, number);
      loop.open();
      loop.playToEnd();
      loop.close();
    }
    program.metrics.read();
    program.question?.read();
    for (const read of this.lineReaders) read();
    return this.row;
  }

  override resultColumns(): number[] {
    const columns = (first: number, length: number): number[] => Array.from({ length }, (_, i) => first + i);
    return [...super.resultColumns(), ...columns(this.actedAt, this.arms), ...columns(this.linesAt, this.lineWords)];
  }

  /** Moves a line's mark from `linesTaken`, which gathers over many battles, to its bit. */
  private sourceToRead(line: number): string {
    const [word, bit] = [`counts[${this.linesAt + Math.floor(line / LINES_IN_WORD)}]`, line % LINES_IN_WORD];
    return `${word} = ${bit === 0 ? "" : `${word} | `}(linesTaken[${line}] << ${bit}); linesTaken[${line}] = 0;`;
  }
}
