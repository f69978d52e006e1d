import type { Complain } from "../../ruleset.ts";
import { pairOf, spreadEngagement } from "./relations.ts";
import { muster } from "./rosters.ts";
import { MOST } from "./vocabulary/parameters.ts";
import { type Person, type Ship, type Spec, vocabulary } from "./vocabulary.ts";
import { setHitPoints } from "./wounds.ts";

const { battle, rules } = vocabulary;
const { hitDieRoll, hpRoll } = vocabulary.rolls;

export function checkShips(complain: Complain<Spec>): void {
  for (const ship of battle.ships) {
    if (ship.crew.length > 0) continue;
    complain(
      ship,
      "crew",
      `${ship.name} has nobody aboard. Give it a class, or a list such as "crew: [{ count: 8 }]".`,
    );
  }
}

/** S1 to S3: everyone is aboard their own ship, with fresh hit points. */
export function deploy(): void {
  for (const ship of battle.ships) {
    ship.gunsWorking = ship.guns.length;
    for (const person of ship.crew) person.deck = ship;
    for (const enemy of ship.enemies) pairOf(ship, enemy).relation = rules.startRelation;
  }
  spreadEngagement();
  muster();
  for (const ship of battle.ships) {
    for (const person of ship.crew) rollHitPoints(ship, person);
  }
}

function rollHitPoints(ship: Ship, person: Person): void {
  let total = 0;
  if (person.hp !== null) total = hpRoll.roll(ship, person.hp, person);
  else for (let die = 0; die < person.hd; die++) total += hitDieRoll.roll(ship, person);
  person.fullHp = Math.min(Math.max(total, 1), MOST);
  setHitPoints(person, person.fullHp);
}
