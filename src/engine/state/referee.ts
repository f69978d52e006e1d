import { DRAW } from "../../results/tally.ts";
import { wordSetOf } from "../contract/shapes.ts";
import { DEPARTURES, Ending, Fate } from "../contract/spec.ts";
import { type BattleState, NO_FATE } from "./battle.ts";
import type { ShipState, SideState } from "./entity.ts";
import type { VictoryRule } from "./victory.ts";

const departureOf = (fate: string) => DEPARTURES.find((word) => word === fate);
/** By fate: its place in `DEPARTURES`, and the ending that it gives. */
const PRECEDENCE = Int32Array.from(wordSetOf(Fate).words, (fate) => DEPARTURES.indexOf(departureOf(fate) ?? "sunk"));
const ENDING_OF = Int32Array.from(wordSetOf(Fate).words, (fate) => Ending[departureOf(fate) ?? "turnLimit"]);

const Stage = { stopped: 0, closing: 1, settled: 2 } as const;

export interface Terms {
  victory: VictoryRule;
  isFixed: (ship: ShipState) => boolean;
  playsUnopposed: boolean;
  arrivals: { enter(ship: ShipState): void } | undefined;
  /** The house rules on `battleEnd`, if there are any. */
  onBattleEnd: (() => unknown) | null;
}

/** Ends one scenario's battles. A battle first stops, for some `ending`, and is then settled, which fixes its winner. */
export class Referee {
  private readonly battle: BattleState;
  private readonly first: SideState;
  private readonly terms: Terms;
  // These two are set whenever a battle stops, so a position needn't save them.
  private stage: number = Stage.settled;
  private isWinnerNamed = false;

  constructor(battle: BattleState, first: SideState, terms: Terms) {
    this.battle = battle;
    this.first = first;
    this.terms = terms;
  }

  /** A waiting ship that meets its fate enters first, so that its game finds it where it expects. Says whether it did. */
  admit(ship: ShipState): boolean {
    if (ship.fate !== Fate.waiting) return false;
    this.terms.arrivals?.enter(ship);
    return true;
  }

  noteDeparture(ship: ShipState): void {
    const { battle } = this;
    const { fate } = ship;
    if (!this.terms.isFixed(ship)) ship.side.$lastFate = fate;
    if (battle.newFate === NO_FATE || (PRECEDENCE[fate] as number) < (PRECEDENCE[battle.newFate] as number))
      battle.newFate = fate;
  }

  /** Looks for the battle's end, and says whether it is over. */
  isOver(): boolean {
    const { battle } = this;
    const { newFate } = battle;
    if (newFate === NO_FATE) return battle.over;
    battle.newFate = NO_FATE;
    if (this.terms.victory.stopsOnLosses(this.first)) this.stop(ENDING_OF[newFate] as number);
    return battle.over;
  }

  /** As `isOver`, for a game's rules. Those that need an enemy are also told to stop, for this turn, once there is none. */
  shouldRulesStop(): boolean {
    const { battle } = this;
    const { newFate } = battle;
    if (this.isOver()) return true;
    if (this.mayRulesPlay()) return false;
    battle.newFate = newFate;
    return true;
  }

  goesOn(): boolean {
    return !this.battle.over && !this.terms.victory.stopsOnLosses(this.first);
  }

  mayRulesPlay(): boolean {
    return this.terms.playsUnopposed || (this.first.fighting > 0 && this.first.enemy.fighting > 0);
  }

  /** Stops a battle that has reached its points, or its last turn. */
  endTurn(): void {
    if (this.terms.victory.stopsAfterTurn(this.first)) this.stop(Ending.points);
    else if (this.battle.turn >= this.battle.maxTurns) this.stop(Ending.turnLimit);
  }

  /** For a house rule's `winner`. Once the battle has stopped, only a rule on `battleEnd` is heeded. */
  nameWinner(outcome: number): void {
    if (this.battle.over && this.stage !== Stage.closing) return;
    this.stop(Ending.declared);
    this.battle.outcome = outcome;
    this.isWinnerNamed = true;
  }

  /** Does nothing the second time. */
  settle(): void {
    const { battle } = this;
    const { victory, onBattleEnd } = this.terms;
    if (this.stage !== Stage.stopped) return;
    this.stage = Stage.closing;
    battle.newFate = NO_FATE;
    if (onBattleEnd !== null) onBattleEnd();
    if (victory.isCountedLast || battle.newFate !== NO_FATE) {
      const winner = victory.winner(this.first);
      if (!this.isWinnerNamed) battle.outcome = winner;
    }
    this.stage = Stage.settled;
  }

  private stop(ending: number): void {
    const { battle } = this;
    const { victory } = this.terms;
    if (battle.over) return;
    battle.over = true;
    battle.ending = ending;
    battle.outcome = victory.isCountedLast ? DRAW : victory.winner(this.first);
    this.stage = Stage.stopped;
    this.isWinnerNamed = false;
  }
}
