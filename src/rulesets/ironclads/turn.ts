import { Fate } from "../../ruleset.ts";
import { fightBoardings } from "./boarding.ts";
import { checkFires } from "./fires.ts";
import { fireGuns } from "./gunnery.ts";
import { layGuns } from "./guns.ts";
import { castOff, halt } from "./locking.ts";
import { alarmSquadron, testMorale } from "./morale.ts";
import { moveShips } from "./movement.ts";
import { plot } from "./orders.ts";
import { makeRepairs } from "./repairs.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";

const { battle } = vocabulary;
const { turnStart, turnEnd } = vocabulary.events;

/** I2: the game looks for an end only between phases, so losses within one are simultaneous. */
export function playTurn(): void {
  const { ships } = battle;
  for (let i = 0; i < ships.length; i++) if (acts(i)) turnStart.fire(ships[i] as Ship);
  if (battle.isOver()) return;

  for (let i = 0; i < ships.length; i++) if (acts(i)) plot(ships[i] as Ship);
  if (!battle.over) moveShips();
  if (battle.isOver()) return;

  for (let i = 0; i < ships.length; i++) if (acts(i)) layGuns(ships[i] as Ship);
  for (let i = 0; i < ships.length && !battle.over; i++) fireGuns(ships[i] as Ship);
  if (battle.isOver()) return;

  fightBoardings();
  if (battle.isOver()) return;

  testMorale();
  if (battle.isOver()) return;

  for (let i = 0; i < ships.length; i++) if (acts(i)) checkFires(ships[i] as Ship);
  if (battle.isOver()) return;

  for (let i = 0; i < ships.length; i++) if (acts(i)) makeRepairs(ships[i] as Ship);
  if (battle.isOver()) return;

  for (let i = 0; i < ships.length; i++) if (acts(i)) turnEnd.fire(ships[i] as Ship);
}

function acts(index: number): boolean {
  return (battle.ships[index] as Ship).fighting && !battle.over;
}

export function leaveBattle(ship: Ship): void {
  // A house rule on `damaged` can set a fate first, but a ship with no hull sinks all the same.
  if (ship.hull === 0 && ship.fate !== Fate.sunk) battle.amendFate(ship, Fate.sunk);
  halt(ship);
  castOff(ship);
  if (ship.flagship) alarmSquadron(ship);
}
