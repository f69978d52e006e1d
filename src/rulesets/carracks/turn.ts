import { makeAttacks } from "./attack.ts";
import { callInOrder, grantCommand, rollInitiative } from "./command.ts";
import { reviewFlight } from "./crew.ts";
import { driftHulks, runCurrentsAndEddies } from "./drift.ts";
import { flee, isFleeing } from "./flight.ts";
import { setStuck } from "./hazards.ts";
import { testFleetMorale } from "./morale.ts";
import { isUnderOrders, measureGaps, orderMove } from "./move.ts";
import { clearGrapples } from "./prizes.ts";
import { sink } from "./risk.ts";
import { muster, rosterOf } from "./roster.ts";
import { shoot } from "./shooting.ts";
import { type Ship, type Side, vocabulary } from "./vocabulary.ts";
import { Step } from "./words.ts";

const { battle } = vocabulary;
const { turnStart, turnEnd } = vocabulary.events;

/** C4 to C14. The game looks at whether the battle is over after each step, and not within one. */
export function playTurn(): void {
  battle.step = Step.command;
  grantCommand(battle.sides[0]);
  grantCommand(battle.sides[1]);
  const first = rollInitiative();
  const second = first.enemy;
  muster(first);
  muster(second);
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
  countDown();
  testFleetMorale(first);
  testFleetMorale(second);
  if (battle.isOver()) return;
  endTurn(first);
  endTurn(second);
}

function reaches(step: number): boolean {
  if (battle.isOver()) return false;
  battle.step = step;
  return true;
}

function forgetLastTurn(): void {
  const { ships } = battle;
  for (let i = 0; i < ships.length; i++) {
    const ship = ships[i] as Ship;
    ship.moved = false;
    ship.hasAttacked = false;
    ship.cancelled = 0;
    ship.pursuers = 0;
    ship.underFire = 0;
  }
}

function startTurn(side: Side): void {
  const ships = rosterOf(side);
  for (let i = 0; i < ships.length && !battle.over; i++) {
    const ship = ships[i] as Ship;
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
  const { ships, turn } = battle;
  for (let i = 0; i < ships.length && !battle.over; i++) {
    const ship = ships[i] as Ship;
    if (!ship.onTable) continue;
    if (ship.sinking && ship.sinksInTurn <= turn) sink(ship);
    else if (ship.stuck && ship.floatsInTurn === turn) {
      setStuck(ship, 0);
      battle.log?.say(`The tide frees ${ship.name}.`, ship);
    }
  }
}

function endTurn(side: Side): void {
  const ships = rosterOf(side);
  for (let i = 0; i < ships.length && !battle.over; i++) {
    const ship = ships[i] as Ship;
    if (ship.fighting) turnEnd.fire(ship);
  }
}
