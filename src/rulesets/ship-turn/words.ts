import { type Words, words } from "../../ruleset.ts";

const RELATIONS = ["apart", "engaged", "alongside"] as const;
/** S3: from the farthest to the nearest. */
export const Relation: Words<(typeof RELATIONS)[number]> = words("relation", RELATIONS, { ordered: true });

const STATUSES = {
  able: "It can manoeuvre.",
  disabled: "It has no sail points left.",
  stopped: "Its sails are down.",
  unmanned: "It lacks a helmsman, or a rigger for some mast.",
  moored: "It is tied to another ship.",
};
export const Status: Words<keyof typeof STATUSES> = words("status", STATUSES);

export const ROLES = ["sailor", "helmsman", "gunner", "carpenter", "marine", "captain", "hero"] as const;
export const Role: Words<(typeof ROLES)[number]> = words("role", ROLES);

const CONDITIONS = {
  standing: "Still in the battle.",
  fallen: "At 0 hit points.",
  overboard: "Missed a jump.",
  shipwrecked: "Was aboard a ship when it sank.",
  prisoner: "Gave up with the ship.",
  retired: "Left the battle alive and free, on a ship that escaped or on a prize.",
};
export const Condition: Words<keyof typeof CONDITIONS> = words("condition", CONDITIONS);

const DUTIES = {
  helm: "One person steers.",
  rigging: "One person for each standing mast.",
  guns: "A gunner and powder monkeys for each gun that can bear.",
  carpentry: "Carpenters mend the hull, and then the helm.",
  bailing: "One person for each unit of water.",
  sails: "Enough people to mend the sails.",
  fire: "One person for each fire.",
  ready: "People who wait to take over a post that falls empty.",
  fight: "Everyone left, if an enemy is alongside or aboard. Those with no duty fight in any case.",
};
export const Duty: Words<keyof typeof DUTIES> = words("duty", DUTIES);

const ACTIONS = {
  strike: "Attack an enemy on the same deck.",
  shoot: "Fire small arms from one's own ship at the target's crew.",
  hook: "Throw a boarding hook at a target that is alongside, and hold it.",
  tie: "Make the hook that one holds into a tie, which moors the ships.",
  cut: "Cut a tie to the target, or else one of its hooks.",
  cross: "Board the target: a step if it is moored to self, or else a jump.",
  withdraw: "Go back to one's own ship, in the same way.",
  wait: "Do nothing, and keep hold of any hook.",
};
export const Action: Words<keyof typeof ACTIONS> = words("action", ACTIONS);

const MANOEUVRES = {
  hold: "Keep sailing as before.",
  engage: "Come to gun range of the target.",
  alongside: "Pull alongside a target that is already engaged.",
  evade: "Counter the target's engage or alongside, and break off if no slower.",
  flee: "Leave the battle. Only when apart from every enemy.",
  stop: "Take in sail.",
  underway: "Set sail again after a stop.",
  forceEngage: "Engage a slower target, which can't evade. No heavy gun fires in the next turn.",
  forceAlongside: "Pull alongside a slower target, which can't evade. No heavy gun fires in the next turn.",
};
export const Manoeuvre: Words<keyof typeof MANOEUVRES> = words("manoeuvre", MANOEUVRES);

const ITEMS = ["mast", "helm", "gun", "barrel", "person"] as const;
export const Item: Words<(typeof ITEMS)[number]> = words("deck item", ITEMS);

const TRACKS = { hull: "Hull damage.", sails: "Sail points.", people: "The crew's hit points." };
export const Track: Words<keyof typeof TRACKS> = words("track", TRACKS);

export const Aim: Words<"rigging" | "deck" | "hull"> = words("aim", ["rigging", "deck", "hull"]);
export const Mount: Words<"port" | "starboard" | "pivot"> = words("side of a ship", ["port", "starboard", "pivot"]);
export const Weapon: Words<"gun" | "ranged" | "melee"> = words("weapon", ["gun", "ranged", "melee"]);
export const Purpose: Words<"guns" | "crew" | "helm"> = words("purpose", ["guns", "crew", "helm"]);
export const EvadeCovers: Words<"target" | "all"> = words("reach of an evasion", ["target", "all"]);
