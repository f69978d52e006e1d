import { assignCrew } from "./assignment.ts";
import { settleEmptyDecks, settleSinkingAndFlight, settleSurrenders } from "./fates.ts";
import { burn, flood } from "./fire-and-water.ts";
import { fireHeavyGuns } from "./gunnery.ts";
import { controlShips } from "./manoeuvres.ts";
import { muster } from "./rosters.ts";
import { fightRounds } from "./rounds.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";
import { finishWork } from "./work.ts";

const { battle } = vocabulary;
const { turnStart, turnEnd } = vocabulary.events;

/** One Ship Turn: its four phases, and then fire, water and surrender. */
export function playShipTurn(): void {
  battle.log?.acts(null);
  muster();
  forEachFighting(startTurn);
  if (battle.isOver()) return;

  forEachFighting(assignCrew);

  fightRounds();
  if (battle.isOver()) return;
  settleEmptyDecks();
  if (battle.isOver()) return;
  forEachFighting(finishWork);

  fireHeavyGuns();
  if (battle.isOver()) return;

  controlShips();

  forEachFighting(burn);
  forEachFighting(endTurn);
  forEachFighting(flood);
  battle.log?.acts(null);
  settleSinkingAndFlight();
  if (!battle.isOver()) settleSurrenders();
}

function forEachFighting(step: (ship: Ship) => void): void {
  for (const ship of battle.ships) {
    if (battle.over) return;
    if (ship.fighting) step(ship);
  }
}

function startTurn(ship: Ship): void {
  turnStart.fire(ship);
}

function endTurn(ship: Ship): void {
  turnEnd.fire(ship);
}
