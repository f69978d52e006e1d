// S6, S7: one shot from a heavy gun.

import { missing } from "../common/missing.ts";
import { needing } from "../common/telling.ts";
import { holeHull, tearSails } from "./damage.ts";
import { AT_RANDOM, hitDeck, hitPerson } from "./deck-hit.ts";
import { describeShot, who } from "./narration.ts";
import { pairOf, relationOf } from "./relations.ts";
import { pickAnyoneAboard } from "./rosters.ts";
import { isStationary } from "./status.ts";
import { type Gun, type Ship, vocabulary } from "./vocabulary.ts";
import { Aim, Item, Relation, Role, Weapon } from "./words.ts";

const { battle, rules } = vocabulary;
const { gunRoll, gunDamageRoll, saveRoll } = vocabulary.rolls;
const { shipAc, damage } = vocabulary.values;
const { attacked, hit } = vocabulary.events;
const { aim, item } = vocabulary.decisions;

/** Alongside, a higher deck hits deck or rigging, an equal one deck or hull, and a lower one the hull. */
export function canAimAt(ship: Ship, target: Ship, area: number): boolean {
  if (relationOf(ship, target) !== Relation.alongside) return true;
  const above = ship.deckHeight - target.deckHeight;
  if (area === Aim.rigging) return above > 0;
  return area === Aim.deck ? above >= 0 : above <= 0;
}

export function fireGun(ship: Ship, target: Ship, gun: Gun): void {
  const gunner = gun.gunner ?? missing();
  const area = aim.decide(ship, target, gun);
  const pair = pairOf(ship, target);
  const picked = area === Aim.deck && pair.ties > 0 ? item.decide(ship, target, gun) : AT_RANDOM;
  gun.loaded = false;
  const roll = gunRoll.roll(ship, target, {
    skill: gunner.role === Role.gunner ? gunner.skill : 0,
    stationary: isStationary(target) ? rules.stationaryBonus : 0,
    alongside: pair.relation === Relation.alongside ? rules.alongsideBonus : 0,
    atPerson: picked === Item.person ? -rules.personPenalty : 0,
    gun,
    aim: area,
  });
  const margin = roll - shipAc.of(ship, target, { ac: target.ac, gun, aim: area });
  battle.log?.attack(describeShot(ship, target, gun, area, roll, margin), ship, target, margin >= 0);
  attacked.fire(ship, target, Weapon.gun, margin);
  if (margin >= 0 && target.fighting && !battle.over) {
    let lost = 0;
    if (area === Aim.deck) hitDeck(ship, target, picked);
    else lost = hitShip(ship, target, gun, area, margin);
    if (target.fighting) hit.fire(ship, target, { damage: lost, gun, aim: area, margin });
  }
  ship.shots++;
}

function hitShip(ship: Ship, target: Ship, gun: Gun, area: number, margin: number): number {
  const rolled = gunDamageRoll.roll(ship, target, { dice: gun.damage, gun, aim: area });
  const amount = damage.of(ship, target, { rolled, gun, aim: area, margin });
  if (area === Aim.rigging) return tearSails(target, amount, ship);
  const lost = holeHull(target, amount, ship);
  if (target.smallBoat) endangerOccupant(ship, target);
  return lost;
}

/** S7: a hit on the hull of a small boat makes one of those aboard save, or be hit too. */
function endangerOccupant(ship: Ship, boat: Ship): void {
  if (boat.defenders + boat.boarders === 0) return;
  const victim = pickAnyoneAboard(ship, boat);
  const roll = saveRoll.roll(victim.ship, victim);
  const saves = roll >= victim.save;
  battle.log?.say(
    `${who(victim)} ${saves ? "makes" : "fails"} a saving throw ${needing(roll, victim.save)}.`,
    victim.ship,
  );
  if (!saves) hitPerson(ship, boat, victim);
}
