import type * as Engine from "../../ruleset.ts";
import { defineVocabulary } from "../../ruleset.ts";
import { battle, pair, parts, ship } from "./vocabulary/entities.ts";
import { parameters } from "./vocabulary/parameters.ts";
import { decisions, events, rolls, values } from "./vocabulary/points.ts";
import { Track } from "./words.ts";

const spec = {
  id: "ship-turn",
  title: "Abstract Naval Combat Rules",
  about: "Small ships with no map, and every person aboard simulated. One turn is one Ship Turn of six rounds.",
  revision: 2,
  added: ["moraleOdds", "crewHp", "crewOdds", "shooters", "actsFirst", "leader"],
  maxTurns: 60,
  onEscape: "draw",
  usualDice: "d20",
  tracks: Track,
  trackUnits: { hull: "hull points", sails: "sail points", people: "hit points" },
  rules: parameters,
  ship,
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
export type Side = Engine.Side<Spec>;
export type Pair = Engine.Pair<Spec>;
export type Person = Engine.Part<Spec, "crew">;
export type Gun = Engine.Part<Spec, "guns">;

export const vocabulary: Engine.Vocabulary<Spec> = defineVocabulary(spec);
