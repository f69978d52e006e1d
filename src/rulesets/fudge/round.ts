import { counted, orderByRoll } from "../../ruleset.ts";
import { missing } from "../common/missing.ts";
import { resumeDeckFight } from "./boarding.ts";
import { extendLeads } from "./escape.ts";
import { rollForGauge } from "./gauge.ts";
import { postHeroes } from "./heroes.ts";
import { describeRisk } from "./narration.ts";
import { loseContact, nearestEnemy } from "./range.ts";
import { type Ship, vocabulary } from "./vocabulary.ts";

const { battle, rules } = vocabulary;
const { tacticsRoll } = vocabulary.rolls;
const { actions } = vocabulary.values;
const { turnStart, turnEnd } = vocabulary.events;
const { flee, risk, target, action } = vocabulary.decisions;

/** F7: turns go from the highest Tactics roll down. */
const orderByTactics = orderByRoll(battle, (ship: Ship) =>
  tacticsRoll.roll(ship, { tactics: ship.tactics, risking: false }),
);
const order: Ship[] = [];

export function playRound(): void {
  battle.log?.acts(null);
  rollForGauge();
  const fighting = orderByTactics(order);
  for (let place = 0; place < fighting; place++) {
    if (battle.isOver()) return;
    takeTurn(order[place] ?? missing());
  }
  if (!battle.isOver()) extendLeads();
}

function takeTurn(ship: Ship): void {
  if (!ship.fighting) return;
  battle.log?.acts(ship);
  ship.latestTurn = battle.turn;
  ship.moved = false;
  ship.repelled = false;
  turnStart.fire(ship);
  if (battle.isOver() || !ship.fighting) return;
  if (ship.heroes.length > 0) postHeroes(ship);
  if (ship.grappled === null) act(ship);
  else resumeDeckFight(ship, ship.grappled);
  if (!battle.isOver() && ship.fighting) turnEnd.fire(ship);
}

/** F8, F9: the ship decides whether to flee and whether to risk its turn, then takes its actions one by one. */
function act(ship: Ship): void {
  if (ship.side.enemy.fighting === 0) loseContact(ship);
  ship.fleeing = flee.decide(ship);
  if (!ship.fleeing) ship.lead = 0;
  const granted = actions.of(ship, risk.decide(ship) ? rollForActions(ship) : 1);
  battle.log?.detail(`${ship.name} has ${counted(granted, "actions")}.`, ship);
  battle.actionsGranted = granted;
  for (battle.actionsLeft = granted; battle.actionsLeft > 0; battle.actionsLeft--) {
    if (battle.isOver() || !ship.fighting || ship.grappled !== null) break;
    const enemy = target.pick(ship, ship.enemies) ?? absentEnemy(ship);
    const choice = action.decide(ship, enemy);
    // F11: any action spends the bonus, whether or not it has a roll.
    battle.actionBonus = ship.bonus;
    ship.bonus = 0;
    action.perform(choice, ship, enemy);
  }
  battle.actionsLeft = 0;
}

/** With no enemy fighting, a ship can still repair, or take a house rule's action. Its target is only a stand-in. */
function absentEnemy(ship: Ship): Ship {
  loseContact(ship);
  return nearestEnemy(ship);
}

function rollForActions(ship: Ship): number {
  const roll = tacticsRoll.roll(ship, { tactics: ship.tactics, risking: true });
  battle.log?.say(describeRisk(ship, roll, rules.riskTable.at(roll)), ship);
  return rules.riskTable.at(roll);
}
