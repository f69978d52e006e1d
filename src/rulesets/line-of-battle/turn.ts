import { theSide } from "../../ruleset.ts";
import { nearestEnemy } from "../geometry/ships.ts";
import { considerBoarding } from "./boarding.ts";
import { burnFires } from "./burning.ts";
import { fireBroadsides } from "./gunnery.ts";
import { testStrike } from "./strike.ts";
import { type Ship, type Side, vocabulary } from "./vocabulary.ts";

const { battle, rules } = vocabulary;
const { cardRoll } = vocabulary.rolls;
const { turnStart, turnEnd, commandPhase, actionPhase } = vocabulary.events;
const { target, helm, mend } = vocabulary.decisions;

/** L3: both sides' cards are shuffled together and turned one by one. */
export function playTurn(): void {
  const { ships, sides } = battle;
  const { cards } = rules;
  for (const ship of ships) if (ship.fighting && !battle.over) turnStart.fire(ship);
  for (const side of sides) side.actionsLeft = cards - 1;
  let firstsLeft = cards;
  let secondsLeft = cards;
  while (firstsLeft + secondsLeft > 0) {
    if (battle.isOver()) return;
    battle.log?.acts(null);
    const isFirsts = secondsLeft === 0 || (firstsLeft > 0 && cardRoll.roll(firstsLeft + secondsLeft) <= firstsLeft);
    const isCommand = (isFirsts ? firstsLeft : secondsLeft) === cards;
    if (isFirsts) firstsLeft--;
    else secondsLeft--;
    playCard(isFirsts ? sides[0] : sides[1], isCommand);
  }
  if (battle.isOver()) return;
  for (const ship of ships) if (ship.fighting && !battle.over) turnEnd.fire(ship);
}

/** Ships go in the order written, so that a line moves from its van to its rear. */
function playCard(side: Side, isCommand: boolean): void {
  battle.log?.heading(`${isCommand ? "The command" : "An action"} card for ${theSide(side.name)}.`);
  if (!isCommand) side.actionsLeft--;
  for (const ship of side.ships) {
    if (!goesOn(ship)) continue;
    battle.log?.acts(ship);
    if (isCommand) command(ship);
    else act(ship);
  }
}

function goesOn(ship: Ship): boolean {
  return !battle.isOver() && ship.fighting;
}

function command(ship: Ship): void {
  commandPhase.fire(ship);
  if (goesOn(ship)) mend.perform(mend.decide(ship), ship);
  if (ship.fires > 0) burnFires(ship);
  if (goesOn(ship)) testStrike(ship);
}

function act(ship: Ship): void {
  actionPhase.fire(ship);
  if (goesOn(ship) && ship.grappled === null && !ship.fixed) {
    const enemy = target.pick(ship, ship.enemies, false) ?? nearestEnemy(ship);
    helm.perform(helm.decide(ship, enemy), ship, enemy);
  }
  fireBroadsides(ship);
  if (goesOn(ship)) considerBoarding(ship);
  ship.tacking = false;
}
