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
  for (let i = 0; i < ships.length && !battle.over; i++)
    if ((ships[i] as Ship).fighting) turnStart.fire(ships[i] as Ship);
  for (let first = cards, second = cards; first + second > 0; ) {
    if (battle.isOver()) return;
    const isFirsts = second === 0 || (first > 0 && cardRoll.roll(first + second) <= first);
    const left = isFirsts ? first-- : second--;
    playCard(isFirsts ? sides[0] : sides[1], left === cards);
  }
  if (battle.isOver()) return;
  for (let i = 0; i < ships.length && !battle.over; i++)
    if ((ships[i] as Ship).fighting) turnEnd.fire(ships[i] as Ship);
}

/** Ships go in the order written, so that a line moves from its van to its rear. */
function playCard(side: Side, isCommand: boolean): void {
  battle.log?.say(`Card: ${side.name}, ${isCommand ? "command" : "action"} phase.`);
  const { ships } = side;
  for (let i = 0; i < ships.length; i++) {
    const ship = ships[i] as Ship;
    if (!goesOn(ship)) continue;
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
  if (goesOn(ship) && ship.grappled === null) {
    const enemy = target.pick(ship, ship.enemies, false) as Ship;
    helm.perform(helm.decide(ship, enemy), ship, enemy);
  }
  fireBroadsides(ship);
  if (goesOn(ship)) considerBoarding(ship);
  ship.tacking = false;
}
