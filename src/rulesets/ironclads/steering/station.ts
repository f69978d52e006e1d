// The order keepStation. A ship knows its friends' plots, so it steers after the one that it follows has.
import { INCH, runX, runY } from "../../geometry/plane.ts";
import { steerByEnemy } from "../helm.ts";
import { targetOf } from "../orders.ts";
import { type Ship, vocabulary } from "../vocabulary.ts";
import { speedOf } from "../waters.ts";
import { Order } from "../words.ts";
import { xAfter, yAfter } from "./handling.ts";
import { steerInto } from "./passage.ts";

const { battle, rules } = vocabulary;

export function canFollow(ship: Ship, friend: Ship): boolean {
  return friend !== ship && friend.fighting;
}

export function hasFriend(ship: Ship): boolean {
  return ship.side.ships.some((friend) => canFollow(ship, friend));
}

export function keepStations(): void {
  for (const ship of battle.ships) {
    if (ship.plottedLeader === null || !followsItself(ship)) continue;
    // Of ships that would follow each other in a ring, the first leads.
    ship.plottedLeader = null;
    steerByEnemy(ship, targetOf(ship), Order.engage, speedOf(ship));
  }
  for (const ship of battle.ships) if (ship.plottedLeader !== null) follow(ship);
}

function followsItself(ship: Ship): boolean {
  let leader = ship.plottedLeader;
  for (let links = 0; leader !== null && leader !== ship && links < ship.side.ships.length; links++) {
    leader = leader.plottedLeader;
  }
  return leader === ship;
}

/** Steers all the ships that follow the same friend as this one does. They form a line astern of it. */
function follow(ship: Ship): void {
  const leader = ship.plottedLeader;
  if (leader === null) return;
  follow(leader);
  let astern = 0;
  for (const follower of ship.side.ships) {
    if (follower.plottedLeader !== leader) continue;
    follower.plottedLeader = null;
    astern -= rules.spacing * INCH;
    const x = xAfter(leader, leader.plottedCourse, leader.plottedWay) + runX(leader.plottedCourse, astern);
    const y = yAfter(leader, leader.plottedCourse, leader.plottedWay) + runY(leader.plottedCourse, astern);
    steerInto(follower, targetOf(follower), x, y, leader.plottedCourse, speedOf(follower));
  }
}
