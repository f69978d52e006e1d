import type * as Engine from "../../ruleset.ts";
import { defineVocabulary } from "../../ruleset.ts";
import { decisions } from "./vocabulary/decisions.ts";
import { battle, pair, parts, ship, side } from "./vocabulary/entities.ts";
import { parameters } from "./vocabulary/parameters.ts";
import { rolls } from "./vocabulary/rolls.ts";
import { events, values } from "./vocabulary/values.ts";
import { Attribute } from "./words.ts";

const spec = {
  id: "fudge",
  title: "Naval Combat in Fudge",
  about: "Ships are five attributes on the Fudge ladder, at three ranges, with heroes aboard. One turn is one round.",
  revision: 2,
  added: ["hadTurn", "latestTurn"],
  maxTurns: 100,
  onEscape: "draw",
  usualDice: "4dF",
  tracks: Attribute,
  trackUnits: {
    hull: "levels of hull",
    guns: "levels of guns",
    speed: "levels of speed",
    maneuverability: "levels of maneuverability",
    crew: "levels of crew",
  },
  rules: parameters,
  ship,
  side,
  parts,
  pair,
  battle,
  rolls,
  values,
  events,
  decisions,
} as const satisfies Engine.VocabularySpec;

export type Spec = typeof spec;
export type Ship = Engine.Ship<Spec>;
export type Pair = Engine.Pair<Spec>;
export type Hero = Engine.Part<Spec, "heroes">;

export const vocabulary: Engine.Vocabulary<Spec> = defineVocabulary(spec);
