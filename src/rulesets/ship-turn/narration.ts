// Text for replays. Nothing here runs in a battle that is not logged.
import { wordFor } from "../../ruleset.ts";
import { isAway, isStanding } from "./rosters.ts";
import { statusOf } from "./status.ts";
import type { Person, Ship } from "./vocabulary.ts";
import { Duty, Relation, Role, Status } from "./words.ts";

export function who(person: Person): string {
  return `${person.ship.name}'s ${person.name} (${wordFor(Role, person.role)})`;
}

export function describeDuties(ship: Ship): string {
  const aboard = ship.crew.filter((person) => isStanding(person) && !isAway(person));
  const duties = [...new Set(aboard.map(({ duty }) => duty))].sort((a, b) => a - b);
  const counts = duties.map((duty) => `${wordFor(Duty, duty)} ${aboard.filter((one) => one.duty === duty).length}`);
  return `${ship.name} is ${wordFor(Status, statusOf(ship))}. Its crew aboard: ${counts.join(", ") || "nobody"}.`;
}

export function cardOf(ship: Ship): Record<string, string | number> {
  return {
    status: wordFor(Status, statusOf(ship)),
    "nearest enemy": wordFor(Relation, ship.nearest),
    crew: `${ship.crew.length - ship.down} of ${ship.crew.length}`,
    boarders: ship.boarders,
    guns: ship.gunsWorking,
    sails: `${ship.sailPoints} of ${ship.start.sailPoints}`,
    masts: ship.masts,
    helm: ship.helmBroken ? "broken" : "sound",
    "hull damage": ship.hullDamage,
    water: `${ship.water} of ${ship.buoyancy}`,
    fires: ship.fires,
  };
}
