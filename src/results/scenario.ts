/** A resolved scenario: plain data with includes, classes and counts expanded, and no trace of any file. */
export interface Scenario {
  name: string;
  about?: string;
  /** A plug-in also has the hash of its file, and a game from a file the kind of its map. */
  ruleset: { id: string; hash?: string; map?: string };
  maxTurns: number;
  series: number;
  rules: Fields;
  dice: { roll: string; dice: string }[];
  params: Binding[];
  /** Every tag that an expression may ask about, whether or not a ship has it. */
  tags: string[];
  sides: [SideSetup, SideSetup];
  policies: Policy[];
  counters: Counter[];
  tables: NamedTable[];
  houseRules: HouseRule[];
  metrics: OwnMetric[];
  // Each of the rest is absent unless it is used.
  fields?: OwnField[];
  decks?: Deck[];
  decisions?: OwnDecision[];
  zones?: Zone[];
  victory?: Victory;
  rolls?: Formula[];
  values?: Formula[];
  procedures?: OwnProcedure[];
  turn?: Phase[];
  /** Marks a scenario that rolls `d66`, so that it never matches counts stored when that was a die of 66 sides. */
  d66?: "tens and units";
}

/** What a thread loads a scenario's game by. */
export function gameKey({ id, map }: Scenario["ruleset"]): string {
  return map === undefined ? id : `${id}/${map}`;
}

export type OwnerKind = "ship" | "side" | "battle";

export type Data = null | boolean | number | string | Data[] | Fields;
export type Fields = { [name: string]: Data };

export interface SideSetup {
  name: string;
  policy: string;
  onEscape: "win" | "draw" | "loss";
  onTurnLimit: "win" | "draw";
  fields: Fields;
  ships: ShipSetup[];
}

export interface ShipSetup {
  name: string;
  class?: string;
  policy: string;
  cost: number | null;
  tags: string[];
  /** The game's fields, and then the scenario's own. */
  fields: Fields;
  /** A turn, dice or a condition. */
  arrives?: string;
  /** An edge, a zone's name, or a point written as `[x, y]`. */
  destination?: string;
  /** Heroes, guns, people: one entry for each, counts expanded. */
  parts: Record<string, PartSetup[]>;
}

export interface PartSetup {
  name: string | null;
  fields: Fields;
}

/** A policy with `extends` flattened: it has lines for every decision that any ancestor covers. */
export interface Policy {
  name: string;
  decisions: PolicyDecision[];
  /** The most rollouts of each legal answer. Absent if it doesn't look ahead. */
  lookAhead?: number;
  /** In place of decisions: the policies of which one is drawn for each battle. The shares add up to about 1. */
  mix?: { policy: string; share: number }[];
}

export interface PolicyDecision {
  decision: string;
  /** The policy that wrote these lines. */
  from: string;
  builtIn: boolean;
  lines: PolicyLine[];
}

export interface PolicyLine {
  if?: string;
  do: string | string[] | { lowest: string } | { highest: string };
}

export interface Counter {
  name: string;
  per: OwnerKind;
  start: number;
  min: number | null;
  max: number | null;
  reset: "turn" | "battle" | "never";
}

export interface Table {
  rows: { key: string; cell: string | Table }[];
}

export interface NamedTable extends Table {
  name: string;
}

export interface HouseRule {
  name: string;
  about?: string;
  enabled: boolean;
  /** The paths that the rule's `sets` names. Their values are already in the scenario. */
  sets: string[];
  parts: RulePart[];
}

export interface Binding {
  name: string;
  value: string;
}

interface PartBase {
  let: Binding[];
  if?: string;
  do: Effect[];
}

export interface ModifyPart extends PartBase {
  modify: string;
  add?: string;
  multiply?: string;
  set?: string;
}

export interface OnPart extends PartBase {
  on: string;
}

export interface OptionPart extends PartBase {
  option: string;
  /** What policies call the new option. */
  name: string;
  like?: string;
  with: Binding[];
}

export interface RerollPart extends PartBase {
  reroll: string;
}

export type RulePart = ModifyPart | OnPart | OptionPart | RerollPart;

/** An assignment, or a map. */
export type Effect = string | EffectMap;

export interface EffectMap extends PartBase {
  else: Effect[];
  target?: string;
  repeat?: string;
  each?: string;
  where?: string;
  say?: string;
  shuffle?: string;
  run?: string;
  with?: Binding[];
  move?: { turns: string; distance: string };
}

export interface OwnField {
  name: string;
  about?: string;
  kind: "number" | "yesNo" | "word";
  default?: Data;
  min?: number;
  max?: number;
  words?: string[];
  track?: true;
  atZero?: string;
}

export interface Deck {
  name: string;
  about?: string;
  per: OwnerKind;
  /** Each card is different. They are all words, or all numbers. */
  cards: { card: string | number; count: number }[];
  whenEmpty?: string | number;
}

export interface OwnOption {
  name: string;
  about?: string;
  if?: string;
  do: Effect[];
}

export type OwnDecision = { name: string; about?: string } & (
  | { kind: "yesNo"; fallback: boolean }
  | { kind: "amount"; min: number; max: number; fallback: number }
  | { kind: "option"; options: OwnOption[]; fallback: string }
  | { kind: "ship"; among: "enemies" | "friends"; where?: string }
);

export type Point = [x: number, y: number];
export type Zone = { name: string } & ({ from: Point; to: Point } | { at: Point; radius: number });

export interface Victory {
  points: string;
  winBy: number;
  endsAt?: number;
  playOn: boolean;
}

/** A named roll or value. */
export interface Formula extends Binding {
  about?: string;
}

export interface OwnProcedure {
  name: string;
  do: Effect[];
}

export type Ranking = { highest: string } | { lowest: string };

export interface Phase {
  phase: string;
  about?: string;
  if?: string;
  each?: "ships" | "sides";
  order?: "alternate" | Ranking;
  first?: string | Ranking;
  target?: string;
  simultaneous?: true;
  together?: true;
  do: Effect[];
}

export interface OwnMetric {
  name: string;
  of: string;
  given?: string;
}
