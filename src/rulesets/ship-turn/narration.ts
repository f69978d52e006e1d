// Text for replays. Nothing here runs in a battle that is not logged.
import { counted, wordFor } from "../../ruleset.ts";
import { needing } from "../common/telling.ts";
import { isAway, isStanding } from "./rosters.ts";
import { statusOf } from "./status.ts";
import type { Gun, Person, Ship, vocabulary } from "./vocabulary.ts";
import { Aim, Duty, Manoeuvre, Mount, Relation, Role, Status, Track, Weapon } from "./words.ts";

type Log = NonNullable<typeof vocabulary.battle.log>;

const MANOEUVRES: Record<string, string> = {
  engage: "steers to engage",
  alongside: "steers to lie alongside",
  evade: "steers to evade",
  flee: "flees from",
  forceEngage: "crowds on sail to engage",
  forceAlongside: "crowds on sail to lie alongside",
};

/** For the dice of someone or something with no name: "sailor", "port gun". */
export function partName(part: Person | Gun): string {
  return "role" in part ? wordFor(Role, part.role) : gunName(part);
}

export function gunName({ isNamed, name, side }: Gun): string {
  return isNamed ? name : `${wordFor(Mount, side)} gun`;
}

/** "Odo", "Manacle's captain", or where there are several, "a sailor of Manacle". */
export function whom({ isNamed, name, ship, role }: Person): string {
  if (isNamed) return name;
  const isOnly = ship.crew.filter((other) => other.role === role).length === 1;
  return isOnly ? `${ship.name}'s ${wordFor(Role, role)}` : `a ${wordFor(Role, role)} of ${ship.name}`;
}

/** As `whom`, to start a sentence. */
export function who(person: Person): string {
  return whom(person).replace(/^a (?=\w+ of )/, "A ");
}

const isNotable = ({ isNamed, role }: Person): boolean => isNamed || role === Role.captain || role === Role.hero;

/** Among the rank and file only a fall is told, or a round would run to dozens of lines. */
export function tellAttack(
  log: Log,
  person: Person,
  victim: Person,
  weapon: number,
  roll: number,
  margin: number,
): void {
  const verb = weapon === Weapon.melee ? "strikes at" : "shoots at";
  const text = `${who(person)} ${verb} ${whom(victim)}, and ${margin < 0 ? "misses" : "hits"} ${needing(roll, roll - margin)}.`;
  if (isNotable(person) || isNotable(victim)) log.attack(text, person.ship, victim.ship, margin >= 0);
  else log.detail(text, person.ship);
}

export function tellWound(log: Log, victim: Person, damage: number, attacker: Person | null): void {
  const { hitPoints, ship } = victim;
  const left = `(${counted(hitPoints, "hit points")} left)`;
  const text = `${who(victim)} takes ${damage} damage${hitPoints === 0 ? ", and falls" : ` ${left}`}.`;
  if (attacker === null) log.say(text, ship);
  else if (isNotable(attacker) || isNotable(victim))
    log.adds(
      ` for ${damage} damage${hitPoints === 0 ? `: ${victim.isNamed ? victim.name : `the ${wordFor(Role, victim.role)}`} falls` : ` ${left}`}.`,
    );
  else if (hitPoints > 0) log.detail(text, ship);
  else
    log.attack(
      `${who(attacker)} fells ${whom(victim)} (${ship.crew.length - ship.down} left standing).`,
      attacker.ship,
      ship,
      true,
    );
}

export function describeShot(ship: Ship, target: Ship, gun: Gun, area: number, roll: number, margin: number): string {
  const outcome = `${margin < 0 ? "misses" : "hits"} ${target.name}'s ${wordFor(Aim, area)}`;
  return `${ship.name}'s ${gunName(gun)} ${outcome} ${needing(roll, roll - margin)}.`;
}

export function describeManoeuvre(ship: Ship, enemy: Ship): string {
  const verb = MANOEUVRES[wordFor(Manoeuvre, ship.declared)];
  if (verb !== undefined) return `${ship.name} ${verb} ${enemy.name}.`;
  if (ship.declared === Manoeuvre.hold) return `${ship.name} holds its course.`;
  return `${ship.name} ${ship.declared === Manoeuvre.stop ? "takes in sail" : "gets under way"}.`;
}

export function leftOf(ship: Ship, track: number): number | string {
  if (track === Track.hull) return `${ship.hullDamage} lost in all`;
  return track === Track.sails ? ship.sailPoints : ship.crewHp;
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
