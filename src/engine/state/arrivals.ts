import type { Game } from "../contract/rule-set.ts";
import { Fate } from "../contract/spec.ts";
import type { ShipState } from "./entity.ts";

const MOST_TRIES = 1000;

/** Generated from the ships' `arrives`, and the house rules on `arrived`. */
export interface Timetable {
  /** Rolls for a ship's turn, if it has one. */
  plan(ship: ShipState): unknown;
  /** Whether that turn is left to dice. */
  isRolled(ship: ShipState): boolean;
  isDue(ship: ShipState): boolean;
  onArrived(ship: ShipState): unknown;
}

/** Keeps the ships that arrive later off the table until their time. */
export class Arrivals {
  private readonly game: Game;
  private readonly timetable: Timetable;
  private readonly ships: readonly ShipState[];
  /** By a ship's place in `ships`: whether it enters in this turn. */
  private readonly due: Uint8Array;

  constructor(game: Game, ships: readonly ShipState[], timetable: Timetable) {
    this.game = game;
    this.timetable = timetable;
    this.ships = ships;
    this.due = new Uint8Array(ships.length);
  }

  /** This comes after the game's own set-up, so that a game which knows nothing of arrivals still prepares every ship. */
  sendAway(): void {
    for (const ship of this.ships) {
      if (!ship.fighting) continue;
      ship.fighting = false;
      ship.fate = Fate.waiting;
      ship.side.fighting--;
      this.game.code.onWait?.(ship);
    }
    for (const ship of this.ships) this.timetable.plan(ship);
  }

  /** Every condition is tested before any ship enters, and all have entered before any rule hears of it. */
  bringIn(): void {
    const { ships, due, timetable } = this;
    for (const [i, ship] of ships.entries()) due[i] = ship.fate === Fate.waiting && timetable.isDue(ship) ? 1 : 0;
    for (const [i, ship] of ships.entries()) {
      if (due[i] === 0) continue;
      this.enter(ship);
      this.game.battle.log?.arrived(ship);
    }
    for (const [i, ship] of ships.entries()) if (due[i] === 1 && ship.fighting) timetable.onArrived(ship);
  }

  /** For a rollout, which mustn't know when ships will come: rolls their turns anew, until each is still to come. */
  forgetTurns(): void {
    const { timetable } = this;
    const { battle } = this.game;
    const { turn } = battle;
    for (const ship of this.ships) {
      if (ship.fate !== Fate.waiting || !timetable.isRolled(ship)) continue;
      for (let tries = 0; tries < MOST_TRIES; tries++) {
        battle.turn = 0;
        timetable.plan(ship);
        battle.turn = turn;
        if (turn === 0 || !timetable.isDue(ship)) break;
      }
    }
  }

  enter(ship: ShipState): void {
    ship.fighting = true;
    ship.fate = Fate.fighting;
    ship.side.fighting++;
    this.game.code.onArrive?.(ship);
  }
}
