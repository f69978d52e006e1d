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
import { keepStations } from "./steering/station.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";

const { battle } = vocabulary;
const { turnStart, turnEnd } = vocabulary.events;

/** I2: the game looks for an end only between phases, so losses within one are simultaneous. */
export function playTurn(): void {
  const { ships } = battle;
  battle.log?.acts(null);
  for (const ship of ships) if (acts(ship)) turnStart.fire(ship);
  if (battle.isOver()) return;

  for (const ship of ships) if (acts(ship)) plot(ship);
  if (!battle.over) keepStations();
  battle.log?.acts(null);
  if (!battle.over) moveShips();
  battle.log?.acts(null);
  if (battle.isOver()) return;

  for (const ship of ships) if (acts(ship)) layGuns(ship);
  for (const ship of ships) if (!battle.over) fireGuns(ship);
  if (battle.isOver()) return;

  fightBoardings();
  if (battle.isOver()) return;

  testMorale();
  if (battle.isOver()) return;

  for (const ship of ships) if (acts(ship)) checkFires(ship);
  if (battle.isOver()) return;

  for (const ship of ships) if (acts(ship)) makeRepairs(ship);
  if (battle.isOver()) return;

  for (const ship of ships) if (acts(ship)) turnEnd.fire(ship);
}

function acts(ship: Ship): boolean {
  return ship.fighting && !battle.over;
}

export function leaveBattle(ship: Ship): void {
  // A house rule on `damaged` can set a fate first, but a ship with no hull sinks all the same.
  if (ship.hull === 0 && ship.fate !== Fate.sunk) battle.amendFate(ship, Fate.sunk);
  halt(ship);
  castOff(ship);
  if (ship.flagship) alarmSquadron(ship);
}
