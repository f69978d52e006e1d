/** A resolved scenario: plain data with includes, classes and counts expanded, and no trace of any file. */
export interface Scenario {
  name: string;
  about?: string;
  /** A plug-in also has the hash of its file. */
  ruleset: { id: string; hash?: string };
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
}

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
  fields: Fields;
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
  per: "ship" | "side" | "battle";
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

export type RulePart = ModifyPart | OnPart | OptionPart;

export type Effect = string | { let: Binding[]; if?: string; do: Effect[]; else: Effect[] };

export interface OwnMetric {
  name: string;
  of: string;
  given?: string;
}
