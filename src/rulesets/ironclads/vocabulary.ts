import type * as Engine from "../../ruleset.ts";
import { aShip, defineVocabulary, integer, optional, yesNo } from "../../ruleset.ts";
import { decisions } from "./vocabulary/decisions.ts";
import { parameters } from "./vocabulary/parameters.ts";
import { rolls } from "./vocabulary/rolls.ts";
import { parts, ship } from "./vocabulary/ship.ts";
import { events, values } from "./vocabulary/values.ts";
import { Track } from "./words.ts";

const spec = {
  id: "ironclads",
  title: "Ironclads, with the officers and crews of Fire in the Sky",
  about:
    "Steam warships of the American Civil War. The officers, crews and experience are the source's; the base game is our stand-in.",
  revision: 2,
  maxTurns: 30,
  onEscape: "loss",
  usualDice: "d10",
  tracks: Track,
  rules: parameters,
  ship,
  parts,
  side: {
    state: {
      flagship: { type: optional(aShip()), about: "Its flagship, fighting or not." },
      rams: { type: integer(), about: "The times that its ships have rammed." },
      torpedoHits: { type: integer(), about: "The torpedoes that its ships have exploded." },
      groundings: { type: integer(), about: "The times that its ships have run aground." },
    },
  },
  pair: { state: { locked: { type: yesNo(), about: "Whether self and target are locked, by a ram or by grapples." } } },
  rolls,
  values,
  events,
  decisions,
  added: [
    "masking",
    "seaRoom",
    "fixed",
    "arcs",
    "masked",
    "expectedDamage",
    "firepower",
    "bestLoad",
    "reloadTime",
    "gunsLoaded",
    "goodGuesses",
    "makeFor",
    "keepStation",
    "station",
    "helm",
    "caution",
    "feint",
  ],
} as const satisfies Engine.VocabularySpec;

export type Spec = typeof spec;
export type Ship = Engine.Ship<Spec>;
export type Side = Engine.Side<Spec>;
export type Pair = Engine.Pair<Spec>;
export type Gun = Engine.Part<Spec, "guns">;

export const vocabulary: Engine.Vocabulary<Spec> = defineVocabulary(spec);
