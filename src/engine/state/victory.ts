// Who wins is a rule of its own. A game's is the last side standing, and a scenario's `victory` replaces it.
import type { Victory } from "../../results/scenario.ts";
import { DRAW } from "../../results/tally.ts";
import { Fate } from "../contract/spec.ts";
import type { ShipState, SideState } from "./entity.ts";
import { counts as sharedCounts } from "./memory.ts";

const counts = sharedCounts;

type ShipTest = (ship: ShipState) => boolean;

/** Each method is given the first side, whose `enemy` is the second. */
export interface VictoryRule {
  /** Whether the ships that have left are enough to stop the battle. */
  stopsOnLosses(first: SideState): boolean;
  stopsAfterTurn(first: SideState): boolean;
  /** A side's index, or `DRAW`, for a battle that has stopped. */
  winner(first: SideState): number;
  /** Whether `winner` must wait until the rules on `battleEnd` have run. Otherwise it goes by ships' fates alone. */
  readonly isCountedLast: boolean;
}

/** Whether a side has a ship that is fighting or still to come. Forts count only for a side with nothing else. */
function isInBattle({ ships }: SideState, isFixed: ShipTest): boolean {
  let hasOnlyForts = true;
  let hasFortLeft = false;
  for (const ship of ships) {
    const remains = ship.fighting || ship.fate === Fate.waiting;
    if (isFixed(ship)) hasFortLeft ||= remains;
    else if (remains) return true;
    else hasOnlyForts = false;
  }
  return hasOnlyForts && hasFortLeft;
}

export class LastSideStanding implements VictoryRule {
  readonly isCountedLast = false;
  private readonly isFixed: ShipTest;
  private readonly isFleeing: ShipTest;

  constructor(isFixed: ShipTest, isFleeing: ShipTest) {
    this.isFixed = isFixed;
    this.isFleeing = isFleeing;
  }

  stopsOnLosses(first: SideState): boolean {
    return !isInBattle(first, this.isFixed) || !isInBattle(first.enemy, this.isFixed);
  }

  stopsAfterTurn(): boolean {
    return false;
  }

  winner(first: SideState): number {
    const second = first.enemy;
    const isFirstIn = isInBattle(first, this.isFixed);
    if (isFirstIn !== isInBattle(second, this.isFixed)) return this.winnerWithout(isFirstIn ? second : first);
    if (!isFirstIn) return DRAW;
    return first.winsOnTurnLimit ? first.index : second.winsOnTurnLimit ? second.index : DRAW;
  }

  /** When both sides flee, neither wins by being the slower, unless it would win by escaping too. */
  private winnerWithout(gone: SideState): number {
    const left = gone.enemy;
    const winner = gone.$lastFate === Fate.escaped && this.hasAllEscaped(gone) ? gone.outcomeOnEscape : left.index;
    const winsByStaying = winner === left.index && left.outcomeOnEscape !== left.index;
    return winsByStaying && gone.$lastFate === Fate.escaped && this.isInFlight(left) ? DRAW : winner;
  }

  private hasAllEscaped({ ships }: SideState): boolean {
    for (const ship of ships) if (ship.fate !== Fate.escaped && !this.isFixed(ship)) return false;
    return true;
  }

  private isInFlight({ ships }: SideState): boolean {
    let isAnyFleeing = false;
    for (const ship of ships) {
      if (ship.fate === Fate.waiting) return false;
      if (!ship.fighting || this.isFixed(ship)) continue;
      if (!this.isFleeing(ship)) return false;
      isAnyFleeing = true;
    }
    return isAnyFleeing;
  }
}

export class MostPoints implements VictoryRule {
  readonly isCountedLast = true;
  private readonly isFixed: ShipTest;
  private readonly pointsOf: (side: SideState) => number;
  /** Where in `counts` the first side's points go, followed by the second's. */
  private readonly column: number;
  private readonly winBy: number;
  private readonly playsOn: boolean;
  private readonly hasTarget: boolean;
  private readonly target: number;

  constructor(victory: Victory, isFixed: ShipTest, pointsOf: (side: SideState) => number, column: number) {
    this.isFixed = isFixed;
    this.pointsOf = pointsOf;
    this.column = column;
    this.winBy = victory.winBy;
    this.playsOn = victory.playOn;
    this.hasTarget = victory.endsAt !== undefined;
    this.target = victory.endsAt ?? 0;
  }

  stopsOnLosses(first: SideState): boolean {
    const isFirstIn = isInBattle(first, this.isFixed);
    const isSecondIn = isInBattle(first.enemy, this.isFixed);
    return this.playsOn ? !isFirstIn && !isSecondIn : !isFirstIn || !isSecondIn;
  }

  stopsAfterTurn(first: SideState): boolean {
    return this.hasTarget && Math.max(this.pointsOf(first), this.pointsOf(first.enemy)) >= this.target;
  }

  /** It leaves the points that it went by for the metrics. */
  winner(first: SideState): number {
    const ours = this.pointsOf(first);
    const theirs = this.pointsOf(first.enemy);
    counts[this.column] = ours;
    counts[this.column + 1] = theirs;
    if (Math.abs(ours - theirs) < this.winBy) return DRAW;
    return ours > theirs ? first.index : first.enemy.index;
  }
}
