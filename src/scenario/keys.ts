// The keys of the scenario language, each with the line that the JSON Schema shows for it.

/** No side or ship may have one of these names. */
const FIRST_TOP = {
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

/** A side or a ship may be called by one of these, since some were before the keys came. */
const LATER_TOP = {
  fields: "Numbers, words and yes-or-nos of your own, which every ship then has.",
  decks: "Decks of cards and bags of chits, read with draw(name).",
  decisions: "Choices of your own, which a rule puts to a policy with ask(name).",
  zones: "Named parts of the map.",
  victory: "Decides the winner by points.",
} as const;

/** Only for `ruleset: blank`. */
export const GAME = {
  rolls: "Named dice, rolled with roll(name).",
  values: "Named expressions, worked out where they are read.",
  procedures: "Named lists of effects, run with the effect run.",
  turn: "The phases of a turn, in order.",
  map: "A map of hexes, or an open table.",
  example: "Sides and other keys that are used only if no file gives sides of its own.",
} as const;

export const TOP: typeof FIRST_TOP & typeof LATER_TOP = { ...FIRST_TOP, ...LATER_TOP };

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

/** Keys of a ship or a class that give way to a game's field of the same name. */
export const ORDERS = {
  arrives: "The turn at whose start it enters: a number, dice, or a condition.",
  destination: "Where the order makeFor takes it: an edge, a zone, or a point as [x, y].",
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
  reroll: "The roll whose dice are thrown again.",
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
  fields: TOP.fields,
  decks: TOP.decks,
  decisions: TOP.decisions,
} as const;

export const COUNTER = {
  per: "Who has one. The default is each ship.",
  start: "Its first value. The default is 0.",
  min: "The least that it can be.",
  max: "The most that it can be.",
  reset: "When it goes back to its start. The default is each battle.",
} as const;

export const EFFECT = {
  target: "The ship that is target within this map. With none, the map is skipped.",
  each: "A group, such as enemies. The rest is done for each of its members, as it.",
  where: "Which members of the group count.",
  repeat: "How many times to do the rest.",
  let: "Names for values, worked out before the if.",
  if: "When to do it.",
  say: "A line for the replay.",
  shuffle: "The deck whose cards all go back.",
  run: "The procedure to run.",
  with: "Values for that procedure, which reads them by name.",
  move: "Sails self, in a game with a map.",
  do: PART.do,
  else: "What to do when the if fails.",
  about: "A note for readers.",
} as const;

export const MOVE = {
  turns: "The most steps by which it may turn: 60° each on hexes, and otherwise 45°. The default is 1.",
  distance: "The most that it may go, read on its new heading.",
} as const;

export const PHASE = {
  phase: "Its name.",
  if: "It is skipped unless this holds: for the battle, or for each ship or side.",
  each: "ships or sides: who has a go. Without it, the phase runs once.",
  order: "alternate, or { highest: … } or { lowest: … }. By default, as written in the scenario.",
  first: "With alternate: the side that starts, random, or { highest: … } or { lowest: … } of something about a side.",
  target: "The ship that is target. By default, the nearest or first enemy that is fighting.",
  simultaneous: "Whether changes to ships wait until the phase ends.",
  together: "Whether the battle's end is looked for only when the phase ends.",
  do: PART.do,
  about: "A note for readers.",
} as const;

export const FIELD = {
  default: "Its value for a ship that gives none. Without one, every ship must.",
  min: "The least that it can be.",
  max: "The most that it can be.",
  words: "The words that it can be.",
  track: "Whether it stops at 0, and what it loses counts as damage.",
  atZero: "The ship's fate when it falls to 0.",
  about: "A note for readers.",
} as const;

export const DECK = {
  cards: "A list of cards, or each card with how many there are. They are all words, or all numbers.",
  per: "Who has one. The default is the battle.",
  whenEmpty: "What an empty deck gives. By default it is reshuffled.",
  about: "A note for readers.",
} as const;

export const DECISION = {
  kind: "yesNo, option, amount or ship.",
  fallback: "The answer when no line of a policy applies. By default no, the first option, or the least amount.",
  options: "For an option: a list of words, or each with an if and a do.",
  min: "For an amount: the least. The default is 0.",
  max: "For an amount: the most.",
  among: "For a ship: enemies or friends. The default is enemies.",
  where: "For a ship: which candidates, as it, are legal.",
  about: "A note for readers.",
} as const;

export const OPTION = {
  if: "When it is legal.",
  do: "What it does.",
  about: "A note for readers.",
} as const;

export const ZONE = {
  from: "One corner of a box, as [x, y].",
  to: "The opposite corner.",
  at: "The middle of a circle, as [x, y].",
  radius: "The circle's radius.",
  about: "A note for readers.",
} as const;

export const VICTORY = {
  points: "A side's points. It is read for each side, as side.",
  winBy: "The least lead that wins. The default is 1.",
  endsAt: "The battle ends after the first turn in which a side has this many.",
  playOn: "Whether the battle goes on while either side has a ship fighting.",
  about: "A note for readers.",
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

export const RESERVED_KEYS: readonly string[] = Object.keys(FIRST_TOP);
export const LATER_KEYS: readonly string[] = Object.keys({ ...LATER_TOP, ...GAME });
