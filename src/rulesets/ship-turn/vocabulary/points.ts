import {
  aPart,
  fact,
  given,
  givenDice,
  givenSides,
  integer,
  plus,
  type VocabularySpec,
  yesNo,
} from "../../../ruleset.ts";
import { Action, Aim, Duty, Item, Manoeuvre, Purpose, Weapon } from "../words.ts";
import { amount, modifier } from "./parameters.ts";

const person = fact("person", aPart("crew"), "Self's person.");
const victim = fact("victim", aPart("crew"), "The person who is attacked.");
const gun = fact("gun", aPart("guns"), "Self's gun.");
const aim = fact("aim", Aim, "What the gun was aimed at.");
const weapon = fact("weapon", Weapon, "What the attack is made with.");
const margin = fact("margin", integer(), "The roll less the armour class. Below 0 is a miss.");

export const rolls = {
  hitDieRoll: { who: "ship", dice: "d8", about: "One hit die of a person of self's with no hp.", inputs: [person] },
  hpRoll: { who: "ship", about: "The hp given for a person of self's.", inputs: [givenDice(), person] },
  roundInitiative: { who: "side", dice: "d6", about: "The side with the higher roll acts first in a round." },
  victimRoll: {
    who: "ship",
    about: "Which person self's attack, or a mishap of its own, finds.",
    inputs: [givenSides()],
  },
  attackRoll: {
    who: "pair",
    about: "A person of self's strikes or shoots at one of target's.",
    inputs: { attack: plus("attack"), person, victim, weapon },
  },
  weaponRoll: {
    who: "pair",
    about: "The damage of that strike or shot.",
    inputs: { dice: givenDice(), person, victim, weapon },
  },
  crossRoll: { who: "pair", about: "A person of self's jumps to or from target.", inputs: [plus("ability"), person] },
  douseRoll: { who: "ship", dice: "d6", about: "One of self's firefighters tackles a fire." },
  gunInitiative: {
    who: "ship",
    dice: "d6",
    about: "Ships fire their heavy guns from the highest roll down.",
    inputs: [plus("helmsman's skill")],
  },
  gunRoll: {
    who: "pair",
    about: "Self fires a heavy gun at target.",
    inputs: {
      skill: plus("gunner's skill"),
      stationary: plus("stationary target"),
      alongside: plus("alongside"),
      atPerson: plus("aimed at a person"),
      gun,
      aim,
    },
  },
  gunDamageRoll: {
    who: "pair",
    about: "What self's gun does to target's rigging or hull.",
    inputs: { dice: givenDice(), gun, aim },
  },
  deckRoll: {
    who: "pair",
    about: "What self's shot finds on target's deck, counting masts, helm, guns, barrels, crew and boarders in turn.",
    inputs: [givenSides()],
  },
  shrapnelRoll: {
    who: "pair",
    dice: "d4",
    about: "For each hit die of someone at a helm, gun or barrel of target's that self has hit. It is rolled once.",
    inputs: [victim],
  },
  directHitRoll: {
    who: "pair",
    dice: "d10",
    about: "For each hit die of someone aboard target whom self's heavy gun has hit. It is rolled once.",
    inputs: [victim],
  },
  saveRoll: { who: "ship", about: "A person of self's is in a small boat whose hull is hit.", inputs: [person] },
  burnRoll: { who: "ship", dice: "d6", about: "What one fire does to self." },
  spreadRoll: { who: "ship", dice: "d6", about: "Whether one of self's fires starts another." },
  moraleRoll: { who: "ship", dice: "2d6", about: "Self's crew strikes if this is above its morale." },
} as const satisfies VocabularySpec["rolls"];

export const values = {
  handsNeeded: {
    who: "ship",
    type: amount,
    pure: true,
    about: "The people that self wants for carpentry, bailing, sails, fire or ready.",
    inputs: [plus("by the rules"), fact("duty", Duty, "The duty being filled.")],
  },
  canAct: {
    who: "ship",
    type: yesNo(),
    pure: true,
    about: "Whether a person of self's takes part in a round: by the rules, only with an enemy in reach.",
    inputs: [given(yesNo()), person],
  },
  hookHolds: {
    who: "pair",
    type: yesNo(),
    about: "Whether a hook thrown at target catches. By the rules it always does.",
    inputs: { holds: given(yesNo()), person },
  },
  lineParts: {
    who: "pair",
    type: yesNo(),
    about: "Whether a cut at a hook or tie to target severs it. By the rules it always does.",
    inputs: { parts: given(yesNo()), person },
  },
  personAc: {
    who: "pair",
    type: modifier,
    roll: "attackRoll",
    about: "What self's person must roll to hit target's.",
    inputs: { ac: plus("armour class"), person, victim, weapon },
  },
  shipAc: {
    who: "pair",
    type: modifier,
    roll: "gunRoll",
    about: "What self's heavy gun must roll to hit target.",
    inputs: { ac: plus("armour class"), gun, aim },
  },
  damage: {
    who: "pair",
    type: amount,
    roll: "gunRoll",
    about: "What self's heavy gun takes from target's rigging or hull.",
    inputs: { rolled: plus("damage roll"), gun, aim, margin },
  },
  wound: {
    who: "pair",
    type: amount,
    about: "The hit points that self's attack takes from a victim of target's.",
    inputs: { rolled: plus("damage"), victim, weapon },
  },
  bailed: { who: "ship", type: amount, about: "The water that one of self's bailers removes.", inputs: [plus("rate")] },
  hullMended: { who: "ship", type: amount, about: "What one of self's carpenters mends.", inputs: [plus("rate")] },
  sailsMended: { who: "ship", type: amount, about: "What one of self's sail menders mends.", inputs: [plus("rate")] },
  leak: {
    who: "ship",
    type: amount,
    about: "The water that self takes on at the end of a turn.",
    inputs: [plus("earlier hull damage")],
  },
  morale: {
    who: "ship",
    type: modifier,
    about: "The highest morale roll on which self fights on. At 12 or more it makes none.",
    inputs: [plus("morale")],
  },
} as const satisfies VocabularySpec["values"];

export const events = {
  attacked: {
    who: "pair",
    about:
      "A gun or a person of self's has attacked target or one of its people, hit or miss. No damage is applied yet.",
    inputs: [weapon, margin],
  },
  hit: {
    who: "pair",
    roll: "gunRoll",
    about: "A hit by self's heavy gun has been applied, and target is still fighting.",
    inputs: {
      damage: fact("damage", integer(), "The hull or sail points that a hull or rigging hit took."),
      gun,
      aim,
      margin,
    },
  },
  deckHit: {
    who: "pair",
    roll: "gunRoll",
    about: "Self's heavy gun has hit something on target's deck. It comes just before hit.",
    inputs: [fact("item", Item, "What was hit.")],
  },
  personDown: { who: "ship", about: "A person of self's has fallen or gone overboard.", inputs: [person] },
  boarded: { who: "pair", about: "A person of self's has landed on target's deck.", inputs: [person] },
} as const satisfies VocabularySpec["events"];

export const decisions = {
  duties: {
    kind: "ranking",
    options: Duty,
    who: "ship",
    fallback: ["helm", "rigging", "guns"],
    about: "The duties that self fills in this turn, the most important first. Target is the nearest enemy.",
  },
  target: {
    kind: "pick",
    among: "ships",
    who: "ship",
    about: "The enemy for one of self's broadsides or pivots, for its crew in a round, or for its manoeuvre.",
    inputs: [fact("purpose", Purpose, "What the target is for.")],
  },
  leavePost: {
    kind: "yesNo",
    who: "pair",
    quiet: true,
    fallback: false,
    about: "Whether a person of self's with an enemy in reach drops a duty, and fights for the rest of the turn.",
    inputs: [person],
  },
  action: {
    kind: "option",
    options: Action,
    who: "pair",
    fallback: "wait",
    about: "What a person of self's does in a round. For a boarder, target is the ship boarded.",
    inputs: [person],
  },
  aim: {
    kind: "option",
    options: Aim,
    who: "pair",
    about: "What one of self's guns fires at. The fallback is the hull, or the deck if the hull is too low.",
    inputs: [gun],
  },
  item: {
    kind: "option",
    options: Item,
    who: "pair",
    fallback: "helm",
    about: "What a gun aimed at the deck picks, when self is moored to target.",
    inputs: [gun],
  },
  manoeuvre: {
    kind: "option",
    options: Manoeuvre,
    who: "pair",
    fallback: "hold",
    secret: true,
    about: "What self does about target for the next turn. All ships declare before any moves.",
  },
  strike: {
    kind: "yesNo",
    who: "ship",
    fallback: false,
    about: "Whether self surrenders at the end of the turn. Target is the nearest enemy.",
  },
} as const satisfies VocabularySpec["decisions"];
