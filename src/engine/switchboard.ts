// A comparison's baseline, together with the arms that only switch its house rules on or off. Where those rules did
// nothing in a battle, it is the same battle with them and without.
import type { HouseRule, Scenario } from "../results/scenario.ts";
import { fold } from "../results/spelling.ts";
import type { ArmTally } from "../results/tally.ts";
import type { Question } from "./compile/program.ts";
import { PLAIN_BASELINE, type RuleSwitches, type RulesOff } from "./compile/rule-switches.ts";
import type { Game, Procedure } from "./contract/rule-set.ts";
import { idleThings } from "./count/idle.ts";
import { linkInPieces } from "./count/tallier.ts";
import { Simulation } from "./simulation.ts";
import * as memory from "./state/memory.ts";

const { counts } = memory;

/** A translation takes one number for each battle, so that holds the arm too. */
const ARMS_IN_ORDER = PLAIN_BASELINE + 1;
export const LINES_IN_WORD = 30;

/** An option, or a test of what is legal, changes how its decision is compiled, and so does more than fire. */
function canBeSwitched({ parts }: HouseRule): boolean {
  return (
    parts.length > 0 &&
    parts.every((part) => !("option" in part) && !("modify" in part && fold(part.modify).startsWith("legal.")))
  );
}

function withRules(scenario: Scenario, isOn: (rule: HouseRule, place: number) => boolean): Scenario {
  return { ...scenario, houseRules: scenario.houseRules.map((rule, i) => ({ ...rule, enabled: isOn(rule, i) })) };
}

/** Whether an arm is the baseline with some rules switched, in a way that a switchboard can do. */
export function onlySwitches(baseline: Scenario, arm: Scenario): boolean {
  // Rollouts heed a rule that the battle itself never meets. A plug-in's facts might change its state when they are read.
  if (baseline.policies.some(({ lookAhead }) => lookAhead) || baseline.ruleset.hash !== undefined) return false;
  const isSwitched = (rule: HouseRule, i: number): boolean =>
    arm.houseRules[i]?.enabled === !rule.enabled && canBeSwitched(rule);
  if (!baseline.houseRules.some(isSwitched)) return false;
  return JSON.stringify(withRules(baseline, (rule, i) => rule.enabled !== isSwitched(rule, i))) === JSON.stringify(arm);
}

/** The scenario with every rule that any of the arms has, and what each arm lacks of those. */
function joined(arms: readonly Scenario[]): { scenario: Scenario; rulesOff: RulesOff } {
  const scenario = withRules(arms[0] as Scenario, (_, i) => arms.some(({ houseRules }) => houseRules[i]?.enabled));
  const rulesOff = arms.map(({ houseRules }) =>
    houseRules.flatMap(({ name, enabled }, i) => (enabled === scenario.houseRules[i]?.enabled ? [] : name)),
  );
  return { scenario, rulesOff };
}

/** What to ask a switchboard to fight. Arm 0 is the baseline. */
export function orderFor(trial: number, arm: number): number {
  return trial * ARMS_IN_ORDER + arm;
}

export class Switchboard extends Simulation {
  readonly rulesOff: RulesOff;
  /** As `RuleSwitches` describes. */
  readonly differsAt: number;
  /** Columns of `counts` with a bit for each policy line that the latest battle took. */
  readonly linesAt: number;
  readonly lineWords: number;
  private readonly armAt: number;
  private readonly arms: number;
  private readonly lineReaders: Procedure[];
  private readonly row: Int32Array;

  /** `arms` starts with the baseline. */
  constructor(game: Game, arms: readonly Scenario[], question: Question | undefined) {
    const { scenario, rulesOff } = joined(arms);
    super(game, scenario, { question, rulesOff });
    const { program } = this;
    const { armAt, differsAt } = program.switches as RuleSwitches;
    const lines = program.lineLabels.length;
    this.rulesOff = rulesOff;
    this.armAt = armAt;
    this.differsAt = differsAt;
    this.arms = rulesOff.length;
    this.lineWords = Math.ceil(lines / LINES_IN_WORD);
    this.linesAt = program.layout.claim(this.lineWords);
    this.lineReaders = linkInPieces(program, [...program.lineLabels.keys()], [], (piece) =>
      piece.map((line) => this.sourceToRead(line)).join("\n"),
    );
    this.row = counts.subarray(0, program.layout.size);
  }

  /** It is not if it is past a limit on size, or if a rule acts while the game prepares, which all the arms would share. */
  isUsable(): boolean {
    const { build, layout } = this.program;
    if (build.complaints.length > 0 || layout.size > memory.MEMORY_SIZE) return false;
    this.activate(0);
    return !counts.subarray(this.differsAt, this.differsAt + this.arms).includes(1);
  }

  /** As `idleThings`, for one arm. A rule that is off is not idle. */
  idleIn(arm: number, tally: ArmTally, linesTaken: Set<string>): string[] {
    const off = (this.rulesOff[arm] as string[]).map((name) => `the house rule "${name}"`);
    return idleThings(this.program, tally, linesTaken).filter((thing) => !off.includes(thing));
  }

  override orderOf(trial: number): number {
    return orderFor(trial, 0);
  }

  override fight(order: number): Int32Array {
    const { loop, program } = this;
    const trial = Math.floor(order / ARMS_IN_ORDER);
    this.requireActive();
    counts[this.armAt] = order & (ARMS_IN_ORDER - 1);
    for (let arm = 0; arm < this.arms; arm++) counts[this.differsAt + arm] = 0;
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
    return [...super.resultColumns(), ...columns(this.differsAt, this.arms), ...columns(this.linesAt, this.lineWords)];
  }

  /** Moves a line's mark from `linesTaken`, which gathers over many battles, to its bit. */
  private sourceToRead(line: number): string {
    const [word, bit] = [`counts[${this.linesAt + Math.floor(line / LINES_IN_WORD)}]`, line % LINES_IN_WORD];
    return `${word} = ${bit === 0 ? "" : `${word} | `}(linesTaken[${line}] << ${bit}); linesTaken[${line}] = 0;`;
  }
}
