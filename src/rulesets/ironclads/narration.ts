// Text for replays. Nothing here runs in a battle that is not logged.
import { counted, wordFor } from "../../ruleset.ts";
import { needing } from "../common/telling.ts";
import { Heading } from "../geometry/compass.ts";
import type { Gun, Ship } from "./vocabulary.ts";
import { Ammunition, Bore, Mount, Nerve, Order, System } from "./words.ts";

const AIMS: Record<string, string> = {
  engage: "to engage",
  close: "to close with",
  ram: "to ram",
  torpedo: "to torpedo",
  board: "to board",
  open: "away from",
  withdraw: "to escape from",
};

/** "9-inch bow rifle". */
export function gunName({ isNamed, name, size, arc, kind }: Gun): string {
  return isNamed ? name : `${size}-inch ${wordFor(Mount, arc)} ${kind === Bore.rifle ? "rifle" : "gun"}`;
}

export function describeCourse(ship: Ship): string {
  const aim = AIMS[wordFor(Order, ship.order)];
  const purpose = aim === undefined || ship.plottedTarget === null ? "" : `, ${aim} ${ship.plottedTarget.name}`;
  if (ship.way === 0) return `${ship.name} ${ship.moving ? "drifts with the current" : "lies stopped"}.`;
  return `${ship.name} steers ${wordFor(Heading, ship.course)} at ${counted(ship.way, "knots")}${purpose}.`;
}

export function describeShot(ship: Ship, target: Ship, gun: Gun, roll: number, margin: number): string {
  const outcome =
    margin < 0 ? `misses ${target.name}` : `hits ${target.name} with ${wordFor(Ammunition, gun.loadedWith)}`;
  return `${ship.name}'s ${gunName(gun)} ${outcome} at ${counted(gun.laidAt, "inches")} ${needing(roll, roll - margin)}.`;
}

/** A ram, a torpedo or a grapple. What a success leads to is told when all have been rolled. */
export function describeAttempt(ship: Ship, target: Ship, roll: number, needed: number): string {
  const verb = ship.order === Order.board ? "grapple" : wordFor(Order, ship.order);
  return `${ship.name} tries to ${verb} ${target.name}, and ${roll < needed ? "misses" : "makes contact"} ${needing(roll, needed)}.`;
}

export function describeMorale(ship: Ship, roll: number, needed: number): string {
  const nerve =
    ship.nerve === Nerve.steady ? "" : `, ${roll < needed ? "and is" : "but is still"} ${wordFor(Nerve, ship.nerve)}`;
  return `${ship.name} ${roll < needed ? "fails" : "passes"} its morale check ${needing(roll, needed)}${nerve}.`;
}

export function describeRepair(ship: Ship, system: number, roll: number, needed: number): string {
  const thing = `${system === System.leak || system === System.gun ? "a" : "its"} ${wordFor(System, system)}`;
  return `${ship.name} ${roll < needed ? "fails to mend" : "mends"} ${thing} ${needing(roll, needed)}.`;
}
