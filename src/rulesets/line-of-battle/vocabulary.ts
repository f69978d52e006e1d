import type * as Engine from "../../ruleset.ts";
import { defineVocabulary } from "../../ruleset.ts";
import { decisions } from "./vocabulary/decisions.ts";
import { battle, ship, side } from "./vocabulary/entities.ts";
import { parameters } from "./vocabulary/parameters.ts";
import { rolls } from "./vocabulary/rolls.ts";
import { events, values } from "./vocabulary/values.ts";
import { Track } from "./words.ts";

const spec = {
  id: "line-of-battle",
  title: "Line of Battle",
  about: "Sailing warships on open water, moved by cards. Our stand-in game for the house rules of Fire As She Bears!",
  revision: 2,
  added: [
    "rakeArc",
    "rakeRange",
    "masking",
    "masked",
    "fixed",
    "arcs",
    "boundForEdge",
    "makeFor",
    "keepStation",
    "keepLine",
    "outfight",
    "actionsLeft",
    "expectedDamage",
    "disarmed",
    "station",
  ],
  maxTurns: 60,
  onEscape: "loss",
  usualDice: "d6",
  tracks: Track,
  rules: parameters,
  ship,
  side,
  battle,
  rolls,
  values,
  events,
  decisions,
} as const satisfies Engine.VocabularySpec;

export type Spec = typeof spec;
export type Ship = Engine.Ship<Spec>;
export type Side = Engine.Side<Spec>;

export const vocabulary: Engine.Vocabulary<Spec> = defineVocabulary(spec);
