import { makeAttacks } from "./attack.ts";
import { grantCommand, rollInitiative } from "./command.ts";
import { reviewFlight } from "./crew.ts";
import { driftHulks, runCurrentsAndEddies } from "./drift.ts";
import { flee, isFleeing } from "./flight.ts";
import { setStuck } from "./hazards.ts";
import { testFleetMorale } from "./morale.ts";
import { isUnderOrders, measureGaps, orderMove } from "./orders.ts";
import { clearGrapples } from "./prizes.ts";
import { sink } from "./risk.ts";
import { callInOrder, muster, rosterOf } from "./roster.ts";
import { shoot } from "./shooting.ts";
import { type Side, vocabulary } from "./vocabulary.ts";
import { Step } from "./words.ts";

const { battle } = vocabulary;
const { turnStart, turnEnd } = vocabulary.events;

/** C4 to C14. The game looks at whether the battle is over after each step, and not within one. */
export function playTurn(): void {
  battle.log?.acts(null);
  battle.step = Step.command;
  grantCommand(battle.sides[0]);
  grantCommand(battle.sides[1]);
  const first = rollInitiative();
  const second = first.enemy;
  muster(first);
  muster(second);
  battle.isUnopposed = first.fighting === 0 || second.fighting === 0;
  forgetLastTurn();
  startTurn(first);
  startTurn(second);

  if (!reaches(Step.movement)) return;
  moveFleet(first);
  moveFleet(second);

  if (!reaches(Step.shooting)) return;
  shoot(first);

  if (!reaches(Step.melee)) return;
  makeAttacks(first);
  makeAttacks(second);

  if (!reaches(Step.grapples)) return;
  clearGrapples(first);
  clearGrapples(second);

  if (!reaches(Step.end)) return;
  runCurrentsAndEddies();
  driftHulks();
  battle.log?.acts(null);
  countDown();
  testFleetMorale(first);
  testFleetMorale(second);
  if (battle.isOver()) return;
  endTurn(first);
  endTurn(second);
}

/** Begins the next step, unless the last one has ended the battle. */
function reaches(step: number): boolean {
  if (battle.isOver()) return false;
  battle.log?.acts(null);
  battle.step = step;
  return true;
}

function forgetLastTurn(): void {
  for (const ship of battle.ships) {
    ship.moved = false;
    ship.hasAttacked = false;
    ship.cancelled = 0;
    ship.pursuers = 0;
    ship.underFire = 0;
  }
}

function startTurn(side: Side): void {
  for (const ship of rosterOf(side)) {
    if (battle.over) return;
    reviewFlight(ship);
    if (ship.fighting) turnStart.fire(ship);
  }
}

/** C13: ships in flight have the first call on the CP. */
function moveFleet(side: Side): void {
  measureGaps(side);
  callInOrder(side, isFleeing, flee);
  callInOrder(side, isUnderOrders, orderMove);
}

/** C3, C11: holed ships go down, and the tide frees those on sand bars. */
function countDown(): void {
  for (const ship of battle.ships) {
    if (battle.over) return;
    if (!ship.onTable) continue;
    if (ship.sinking && ship.sinksInTurn <= battle.turn) sink(ship);
    else if (ship.stuck && ship.floatsInTurn === battle.turn) {
      setStuck(ship, false);
      battle.log?.say(`The tide frees ${ship.name}.`, ship);
    }
  }
}

function endTurn(side: Side): void {
  for (const ship of rosterOf(side)) {
    if (battle.over) return;
    if (ship.fighting) turnEnd.fire(ship);
  }
}
