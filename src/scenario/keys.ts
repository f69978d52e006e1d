// The keys of the scenario language, each with the line that the JSON Schema shows for it.

export const TOP = {
  name: "The scenario's title. By default, the file's name.",
  about: "A sentence or two for readers.",
  ruleset: "A built-in game's id, or the path of a plug-in.",
  include: "Files or bundled names to lay this file over. Maps merge, and lists replace.",
  battles: "How many battles to fight. The default is 100000.",
  seed: "Which dice to roll. The default is 1.",
  maxTurns: "The turn limit. By default, the rule set's.",
  series: "How many battles in a row make one trial.",
  rules: "The rule set's parameters.",
  params: "Your own numbers and words, for any expression or field to read.",
  tags: "Tags that house rules may ask about although no ship has them yet.",
  classes: "Kinds of ship, to be named by a ship's class.",
  sides: "Exactly two sides, in order.",
  swapSides: "Whether the second side takes the first seat, as compare --swap tries.",
  policies: "Ways of playing, to be named by a side or a ship.",
  counters: "Numbers for house rules to keep.",
  tables: "Look-up tables, read as name[key].",
  houseRules: "Changes to the game.",
  variants: "Named sets of paths, for compare and run --variant.",
  metrics: "Your own measures, read at each battle's end.",
  checks: "Bounds for the check command to test.",
  $schema: "The JSON Schema that an editor should use.",
} as const;

export const SIDE = {
  policy: "How its ships play: a policy's name, or one written in place.",
  onEscape: "The result for this side when all of its ships escape.",
  onTurnLimit: "The result for this side at the turn limit.",
  ships: "Its ships, by name.",
} as const;

export const CLASS = {
  class: "The class that gives whatever is left out here.",
  policy: "A policy in place of the side's.",
  cost: "Its cost in points.",
  tags: "Words that house rules and policies read with has(…).",
  about: "A note for readers.",
} as const;

export const SHIP = {
  ...CLASS,
  count: "How many copies there are. They are numbered from 1.",
  copies: "Fields for single copies, by their number.",
} as const;

export const POLICY = {
  extends: "The policy that answers whatever is left out here. By default, the game's first.",
  about: "A note for readers.",
  lookAhead: "How many times to play out each legal answer before choosing. 0 turns it off.",
  mix: "In place of all else: policies and their shares. One is drawn for each battle.",
} as const;

export const PART = {
  sets: "Paths to set, as a variant does.",
  modify: "The roll, value or legal.<option> to change.",
  on: "The event to react to.",
  option: "The decision that gains an option.",
  name: "What policies call the new option. By default, the rule's name.",
  like: "The existing option whose procedure this one runs.",
  with: "Parameters and answers that hold while it runs.",
  let: "Names for values, worked out once for this part.",
  if: "When the part applies, or the option is legal.",
  add: "What to add.",
  multiply: "What to multiply by. It rounds down.",
  set: "What to use instead.",
  do: "An effect, or a list of them.",
} as const;

export const HOUSE_RULE = {
  ...PART,
  enabled: "Whether the rule is on.",
  about: "A note for readers.",
  parts: "Several parts, switched as one.",
  tables: TOP.tables,
  counters: TOP.counters,
} as const;

export const COUNTER = {
  per: "Who has one. The default is each ship.",
  start: "Its first value. The default is 0.",
  min: "The least that it can be.",
  max: "The most that it can be.",
  reset: "When it goes back to its start. The default is each battle.",
} as const;

export const CHECK = {
  metric: "The metric to test.",
  variant: "The variant to test it in.",
  between: "The least and the most that it may be.",
  atLeast: "The least that it may be.",
  atMost: "The most that it may be.",
  changeBetween: "Bounds on the variant's value less the baseline's.",
  about: "A note for readers.",
} as const;

export const TOP_KEYS: readonly string[] = Object.keys(TOP);
