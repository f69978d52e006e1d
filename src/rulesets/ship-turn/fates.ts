// S9, S10: how ships leave the battle.

import { Fate } from "../../ruleset.ts";
import { needing } from "../common/telling.ts";
import { fateByFlight } from "./manoeuvres.ts";
import { relationOf } from "./relations.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { Relation } from "./words.ts";

const { battle, rules } = vocabulary;
const { moraleRoll } = vocabulary.rolls;
const { morale } = vocabulary.values;
const { strike } = vocabulary.decisions;

/** A crew with this morale makes no roll. */
const NEVER_BREAKS = 12;

/** Judges every ship before any leaves, so that the order of the ships decides nothing. */
function settle(judge: (ship: Ship) => number): void {
  let anyLeaves = false;
  for (const ship of battle.ships) {
    ship.verdict = ship.fighting ? judge(ship) : Fate.fighting;
    if (ship.verdict !== Fate.fighting) anyLeaves = true;
  }
  if (!anyLeaves) return;
  for (const ship of battle.ships) {
    if (battle.over) return;
    battle.setFate(ship, ship.verdict);
  }
}

function fateByCapture(ship: Ship): number {
  return ship.boarders > 0 || ship.down === ship.crew.length ? fateByDeck(ship) : Fate.fighting;
}

export function fateByDeck(ship: Ship): number {
  if (ship.defenders > 0) return Fate.fighting;
  return ship.boarders > 0 ? Fate.captured : Fate.derelict;
}

function fateAtTurnEnd(ship: Ship): number {
  if (ship.water >= ship.buoyancy) return Fate.sunk;
  return ship.defenders === 0 ? fateByDeck(ship) : fateByFlight(ship);
}

function fateBySurrender(ship: Ship): number {
  const hasNewLosses = ship.down > ship.downBefore;
  ship.downBefore = ship.down;
  // There is nobody to surrender to.
  if (ship.side.enemy.fighting === 0 && ship.boarders === 0) return Fate.fighting;
  const isShaken = hasNewLosses && ship.down * 100 >= ship.crew.length * rules.moraleLosses;
  return (isShaken && facesOdds(ship) && breaks(ship)) || strike.decide(ship) ? Fate.struck : Fate.fighting;
}

/** Whether enough enemies are aboard, or on ships in range, to be worth surrendering to. */
function facesOdds(ship: Ship): boolean {
  let foes = 0;
  for (const enemy of ship.enemies) {
    if (relationOf(ship, enemy) !== Relation.apart) foes += enemy.defenders;
  }
  return (foes + ship.boarders) * 100 >= (ship.crew.length - ship.down) * rules.moraleOdds;
}

function breaks(ship: Ship): boolean {
  const limit = morale.of(ship, rules.morale);
  if (limit >= NEVER_BREAKS) return false;
  const roll = moraleRoll.roll(ship);
  const fails = roll > limit;
  battle.log?.say(
    `With ${ship.down} down, ${ship.name}'s morale ${fails ? "breaks" : "holds"} ${needing(roll, `${limit} or less`)}.`,
    ship,
  );
  return fails;
}

/** After a round. An empty ship is not derelict yet if some of its crew may still come back. */
export function settleCaptures(): void {
  settle(fateByCapture);
}

export function settleEmptyDecks(): void {
  settle(fateByDeck);
}

export function settleSinkingAndFlight(): void {
  settle(fateAtTurnEnd);
}

export function settleSurrenders(): void {
  settle(fateBySurrender);
}
