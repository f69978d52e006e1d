import { BattleFault } from "../../expr/runtime.ts";
import { LIMITS } from "../../results/limits.ts";
import { grouped } from "../../results/spelling.ts";
import { DRAW } from "../../results/tally.ts";
import { Ending, Fate } from "../contract/spec.ts";
import type { ShipState, SideState } from "./entity.ts";
import { counts as sharedCounts } from "./memory.ts";

const counts = sharedCounts;
const UNDECIDED = 3;
const NO_FATE = 99;
const NO_RULE_PART = -1;

/** A ship's block of counts holds the damage that it dealt, then what it took on each track. */
export const ShipCount = { dealt: 0, taken: 1 } as const;

/** What the battle itself tells a replay's log. */
interface Narrator {
  deployed(): void;
  damaged(victim: ShipState, track: number, amount: number): void;
  fated(ship: ShipState): void;
  ended(): void;
}

/** What every battle has, whatever its game. A rule set's own state is added by a generated subclass. */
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
  declare isShipFleeing: ((ship: ShipState) => boolean) | null;
  declare fateEvent: { fire(ship: ShipState): void };
  declare damagedEvent: { fire(victim: ShipState, by: ShipState | null, track: number, amount: number): void };
  over = false;
  /** The winning side's index, or `DRAW`. */
  outcome: number = UNDECIDED;
  ending = 0;
  /** Of the fates met since `isOver` was last asked, the one that comes first in `Fate`. It names the ending. */
  newFate = NO_FATE;
  /** The fate of the ship that left its side with none fighting. Only the next `isOver` reads it. */
  lastShipsFate = NO_FATE;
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
    if (this.newFate !== NO_FATE) this.checkForEnd();
    return this.over;
  }

  private checkForEnd(): void {
    const ending = this.newFate;
    this.newFate = NO_FATE;
    const first = this.sides[0] as SideState;
    const second = first.enemy;
    if (first.fighting > 0 && second.fighting > 0) return;
    if (first.fighting === 0 && second.fighting === 0) this.finish(DRAW, ending);
    else this.finish(this.outcomeWithout(first.fighting === 0 ? first : second), ending);
  }

  /** When both sides flee, neither wins by being the slower, unless it would win by escaping too. */
  private outcomeWithout(gone: SideState): number {
    const outcome = outcomeWhenGone(gone);
    const left = gone.enemy;
    const winsByStaying = outcome === left.index && left.outcomeOnEscape !== left.index;
    return winsByStaying && this.lastShipsFate === Fate.escaped && this.isInFlight(left) ? DRAW : outcome;
  }

  private isInFlight({ ships }: SideState): boolean {
    for (const ship of ships) if (ship.fighting && !this.isShipFleeing?.(ship)) return false;
    return true;
  }

  finish(outcome: number, ending: number): void {
    if (this.over) return;
    this.over = true;
    this.outcome = outcome;
    this.ending = ending;
  }

  finishOnTurnLimit(): void {
    const first = this.sides[0] as SideState;
    const outcome = first.winsOnTurnLimit ? 0 : first.enemy.winsOnTurnLimit ? 1 : DRAW;
    this.finish(outcome, Ending.turnLimit);
  }

  recordDamage(victim: ShipState, track: number, amount: number, by?: ShipState | null): void {
    if (amount <= 0) return;
    if (!(track >= 0 && amount > 0)) badDamage();
    const attacker = by !== null && by !== undefined && by.side !== victim.side ? by : null;
    (counts[victim.countsAt + ShipCount.taken + track] as number) += amount;
    if (attacker !== null) (counts[attacker.countsAt + ShipCount.dealt] as number) += amount;
    this.log?.damaged(victim, track, amount);
    this.damagedEvent.fire(victim, attacker, track, amount);
  }

  setFate(ship: ShipState, fate: number): void {
    if (!ship.fighting || fate === Fate.fighting) return;
    ship.fighting = false;
    ship.side.fighting--;
    this.amendFate(ship, fate);
    this.onFate?.(ship);
    if (ship.side.fighting === 0) this.lastShipsFate = ship.fate;
    if (ship.fate < this.newFate) this.newFate = ship.fate;
    this.fateEvent.fire(ship);
  }

  amendFate(ship: ShipState, fate: number): void {
    if (ship.fighting || fate === Fate.fighting) throw new TypeError("amendFate is for a ship that is already out.");
    if (!(fate > Fate.fighting && fate <= Fate.escaped)) badFate();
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
      throw new BattleFault("an endless chain of effects: house rules keep setting each other off", site);
    }
    const outer = this.activeRulePart;
    this.activeRulePart = part;
    return outer;
  }

  leaveRulePart(outer: number): void {
    this.chainDepth--;
    this.activeRulePart = outer;
  }
}

function outcomeWhenGone(gone: SideState): number {
  for (let i = 0; i < gone.ships.length; i++) {
    if ((gone.ships[i] as ShipState).fate !== Fate.escaped) return gone.enemy.index;
  }
  return gone.outcomeOnEscape;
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
