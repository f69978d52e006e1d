import { BattleFault } from "../../expr/runtime.ts";
import { LIMITS } from "../../results/limits.ts";
import { grouped } from "../../results/spelling.ts";
import { DRAW } from "../../results/tally.ts";
import type { Destination } from "../contract/destination.ts";
import { DEPARTURES, Fate } from "../contract/spec.ts";
import type { ShipState, SideState } from "./entity.ts";
import { counts as sharedCounts } from "./memory.ts";

const counts = sharedCounts;
/** It wraps round, and only ever says whether it has changed, so it is no part of a position. */
const effectsRun = new Int32Array(1);
const UNDECIDED = 3;
export const NO_FATE = -1;
const NO_RULE_PART = -1;

/** A ship's block of counts holds the damage that it dealt, then what it took on each track. */
export const ShipCount = { dealt: 0, taken: 1 } as const;

/** What the battle itself tells a replay's log. */
interface Narrator {
  deployed(): void;
  beginStretch(): void;
  damaged(victim: ShipState, track: number, amount: number, by: ShipState | null): void;
  fated(ship: ShipState): void;
  arrived(ship: ShipState): void;
  ended(): void;
}

/** What the battle itself asks of referee.ts. */
interface Referee {
  admit(ship: ShipState): boolean;
  noteDeparture(ship: ShipState): void;
  shouldRulesStop(): boolean;
  goesOn(): boolean;
}

/**
 * What every battle has, whatever its game. A rule set's own state is added by a generated subclass, and so a new member
 * starts with $, as no name of a game's can.
 */
export class BattleState {
  turn = 0;
  number = 1;
  // The fields marked `declare` are added when a scenario first takes over the thread.
  declare maxTurns: number;
  declare series: number;
  declare ships: ShipState[];
  declare sides: SideState[];
  declare pairs: object[];
  declare log: Narrator | null;
  declare onFate: ((ship: ShipState) => void) | null;
  declare $referee: Referee;
  declare $playPhases: () => void;
  declare $findDestination: (ship: ShipState) => Destination | null;
  declare fateEvent: { fire(ship: ShipState): void };
  declare damagedEvent: { fire(victim: ShipState, by: ShipState | null, track: number, amount: number): void };
  over = false;
  /** The winning side's index, or `DRAW`. */
  outcome: number = UNDECIDED;
  ending = 0;
  /** Of the fates met since the end was last looked for, the one that would name the ending. */
  newFate: number = NO_FATE;
  /** The house-rule part whose effects are running, and how far the chain that led to it has gone. */
  activeRulePart = NO_RULE_PART;
  chainDepth = 0;
  chainLength = 0;

  get winner(): SideState | null {
    return this.outcome < DRAW ? (this.sides[this.outcome] as SideState) : null;
  }

  begin(number: number): void {
    this.turn = 0;
    this.number = number;
    this.over = false;
    this.outcome = UNDECIDED;
    this.ending = 0;
    this.newFate = NO_FATE;
    this.activeRulePart = NO_RULE_PART;
    this.chainDepth = 0;
  }

  isOver(): boolean {
    return this.newFate === NO_FATE ? this.over : this.$referee.shouldRulesStop();
  }

  playPhases(): void {
    this.$playPhases();
  }

  goesOn(): boolean {
    return this.$referee.goesOn();
  }

  arrivesLater(ship: ShipState): boolean {
    return ship.$arrivesLater;
  }

  destinationOf(ship: ShipState): Destination | null {
    return this.$findDestination(ship);
  }

  recordDamage(victim: ShipState, track: number, amount: number, by?: ShipState | null): void {
    if (amount <= 0) return;
    if (!(track >= 0 && amount > 0)) badDamage();
    const attacker = by !== null && by !== undefined && by.side !== victim.side ? by : null;
    (counts[victim.countsAt + ShipCount.taken + track] as number) += amount;
    if (attacker !== null) (counts[attacker.countsAt + ShipCount.dealt] as number) += amount;
    this.log?.damaged(victim, track, amount, attacker);
    this.damagedEvent.fire(victim, attacker, track, amount);
  }

  setFate(ship: ShipState, fate: number): void {
    if (fate === Fate.fighting || !(ship.fighting || this.$referee.admit(ship))) return;
    ship.fighting = false;
    ship.side.fighting--;
    this.amendFate(ship, fate);
    this.onFate?.(ship);
    this.$referee.noteDeparture(ship);
    this.fateEvent.fire(ship);
  }

  amendFate(ship: ShipState, fate: number): void {
    if (ship.fighting || fate === Fate.fighting) throw new TypeError("amendFate is for a ship that is already out.");
    if (!isDeparture(fate)) badFate();
    ship.fate = fate;
    this.log?.fated(ship);
  }

  checkProgress(repeats: number, what: string): void {
    if (repeats > LIMITS.repeats) stalled(what);
  }

  /** Starts the effects of one part of a house rule. Give what it returns to `leaveRulePart`. */
  enterRulePart(part: number, site: number): number {
    this.chainLength = this.chainDepth === 0 ? 1 : this.chainLength + 1;
    if (++this.chainDepth > LIMITS.effectDepth || this.chainLength > LIMITS.effectsInChain) {
      throw new BattleFault("an endless chain of effects: rules keep setting each other off", site);
    }
    const outer = this.activeRulePart;
    this.activeRulePart = part;
    return outer;
  }

  /** Counts the passes of a loop among effects towards the chain's limit, and gives them back. */
  $countPasses(passes: number, site: number): number {
    if (passes > LIMITS.passesOfRepeat) tooManyPasses(passes, site);
    this.chainLength += Math.max(passes, 0);
    if (this.chainLength > LIMITS.effectsInChain) endlessLoops(site);
    return passes;
  }

  leaveRulePart(outer: number): void {
    this.chainDepth--;
    this.activeRulePart = outer;
    (effectsRun[0] as number)++;
  }

  $effectsRun(): number {
    return effectsRun[0] as number;
  }
}

const DEPARTING = DEPARTURES.map((word) => Fate[word]);

function isDeparture(fate: number): boolean {
  for (const departure of DEPARTING) if (fate === departure) return true;
  return false;
}

function tooManyPasses(passes: number, site: number): never {
  const limit = grouped(LIMITS.passesOfRepeat);
  throw new BattleFault(`"repeat" is limited to ${limit} passes, and was given ${grouped(passes)}`, site);
}

function endlessLoops(site: number): never {
  throw new BattleFault(`loops within loops made more than ${grouped(LIMITS.effectsInChain)} passes`, site);
}

// Strict battles explain these better, but may never reach the line that makes them.
function badDamage(): never {
  throw new TypeError("recordDamage needs one of the declared tracks, and an amount that is a number.");
}

function badFate(): never {
  throw new TypeError("A fate must be Fate.sunk, captured, struck, derelict or escaped.");
}

function stalled(what: string): never {
  throw new BattleFault(
    `${what} did not end in ${grouped(LIMITS.repeats)} tries. Do the dice or a house rule make it tie every time?`,
  );
}
