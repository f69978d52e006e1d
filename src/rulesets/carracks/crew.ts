import { Fate } from "../../ruleset.ts";
import { isEngaged, releaseAbandoned, releaseAll } from "./grapples.ts";
import { countAsNeighbour, takeOffTable } from "./grid.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { Step, Track } from "./words.ts";

const { battle, rules } = vocabulary;
const { flees } = vocabulary.values;
const { fled } = vocabulary.events;
const MOST_CREW = 1000;

/** Gives the Crew really lost. Losses may be simultaneous, so what they lead to waits for `takeStock`. */
export function loseCrew(ship: Ship, losses: number, by: Ship | null): number {
  const lost = ship.fighting ? Math.min(losses, ship.crew) : 0;
  ship.crew -= lost;
  if (lost > 0) battle.lastBlood = battle.turn;
  battle.recordDamage(ship, Track.crew, lost, by);
  return lost;
}

/** C7, C10, C13: a ship with no Crew surrenders, and one with too few flees. */
export function takeStock(ship: Ship, fateWithNoCrew: number): void {
  if (ship.crew === 0) battle.setFate(ship, fateWithNoCrew);
  else reviewFlight(ship);
}

export function reviewFlight(ship: Ship): void {
  if (!ship.fighting || ship.fixed) return;
  const wasFleeing = ship.fleeing;
  ship.fleeing = flees.of(ship, ship.routed || ship.crew <= rules.fleeAtCrew);
  if (wasFleeing || !ship.fleeing) return;
  battle.log?.say(`${ship.name} turns to flee.`, ship);
  fled.fire(ship);
}

/** How a house rule assigns Crew: a fall is damage like any other. */
export function setCrew(ship: Ship, crew: number, by: Ship | null): void {
  if (!ship.fighting || crew === ship.crew) return;
  if (crew > ship.crew) ship.crew = Math.min(crew, MOST_CREW);
  else if (loseCrew(ship, ship.crew - crew, by) === 0) return;
  takeStock(ship, battle.step === Step.melee && isEngaged(ship) ? Fate.captured : Fate.struck);
}

/** A ship that has surrendered stays on the table, grapples and all. */
export function leaveBattle(ship: Ship): void {
  ship.fleeing = false;
  if (ship.onTable) countAsNeighbour(ship, -1);
  if (ship.fate === Fate.sunk || ship.fate === Fate.escaped) {
    takeOffTable(ship);
    releaseAll(ship);
    return;
  }
  if (ship.fate !== Fate.derelict) {
    ship.surrenderedInTurn = battle.turn;
    ship.side.lastSurrender = battle.turn;
  }
  releaseAbandoned(ship);
}
