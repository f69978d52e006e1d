// The part of a reference that is alike in every game.
import { hasMap } from "../../engine/compile/zones.ts";
import { hasDestinations } from "../../engine/contract/own-vocabulary.ts";
import type { Game } from "../../engine/contract/rule-set.ts";
import * as keys from "../keys.ts";
import type { Section } from "./text.ts";

type Glossary = Readonly<Record<string, string>>;

const DICE: Glossary = {
  "2d6, 4dF, d%, d66": "Plain dice, Fudge dice, a d100, and two d6 as tens and units.",
  "(self.guns)d6, d(params.size)": "A count or a size that is worked out.",
  "3d{0,1,2}": "Dice with these faces.",
  "best(4d6, 3), worst(4d6, 3)": "Keeps the highest or the lowest three. Also 4d6kh3 and 4d6kl3.",
  "dropLowest(4d6, 1), dropHighest(4d6, 1)": "Drops one. Also 4d6dl1 and 4d6dh1.",
  "reroll(2d6, 1)": "Rolls each die of 1 or less again, once. Also 2d6r1.",
  "explode(3d6)": "Each die on its highest face adds another. Also 3d6!.",
  "hits(5d6, 4)": "How many dice show 4 or more.",
  "nth(3d6, 2)": "The second highest die, or 0 if there is none.",
};

const FUNCTIONS: Glossary = {
  "min(a, b), max(a, b), abs(a)": "The least, the most, and the size without its sign.",
  "clamp(value, low, high)": "The value, held between two others.",
  "count(enemies, it.cost > 50)": "How many of a group pass a test, each as it. The test may be left out.",
  "sum(friends, it.cost)": "A total over a group.",
  "any(ships, it.fighting), all(ships, it.fighting)": "Whether any of a group passes a test, or all do.",
  "draw(deck), draw(target.deck)": "Takes a card at random, and doesn't put it back.",
  "left(deck), left(deck, card)": "How many cards remain, in all or of one kind.",
  "ask(decision)": "Puts one of the scenario's own decisions to self's policy, or else the side's.",
};

const ROLL: Glossary = { "roll(name)": "Makes one of the named rolls, for self." };

const METRICS: Glossary = {
  "win.<side>, draw": "Rates that add up to 1.",
  "edge.<side>": "Wins less losses.",
  "ending.<ending>, fate.<ship>.<fate>": "How the battle stopped, and what became of each ship.",
  turns: "How long the battle was.",
  "shipsLost.<side>, costLost.<side>": "The ships that a side lost, and their cost where ships have one.",
  "points.<side>": "A side's points, in a scenario with a victory.",
  "damageTaken.<side or ship>": "All that it lost. Add .<track> for one kind.",
  "damageDealt.<side or ship>": "All that it made enemies lose.",
  "fired.<house rule>": "How often a rule applied.",
  "chosen.<side>.<decision>.<option>": "How often an option was taken.",
};

function glossary(heading: string, first: string, entries: Glossary, about?: string): Section {
  return { heading, about, columns: [first, "Meaning"], rows: Object.entries(entries) };
}

/** Each group of keys, by where it is written. */
function keyGroups(game: Game): [where: string, keys: Glossary][] {
  const { hasPhases } = game.spec;
  const { zones: _, ...withoutMap } = keys.TOP;
  const { arrives } = keys.ORDERS;
  return [
    ["the top", { ...(hasMap(game) ? keys.TOP : withoutMap), ...(hasPhases && keys.GAME) }],
    ["a phase", hasPhases ? keys.PHASE : {}],
    ["a move", game.code.movement ? keys.MOVE : {}],
    ["a side", keys.SIDE],
    ["a ship", { ...keys.SHIP, ...(hasDestinations(game) ? keys.ORDERS : { arrives }) }],
    ["a policy", keys.POLICY],
    ["a house rule", keys.HOUSE_RULE],
    ["a counter", keys.COUNTER],
    ["a field", keys.FIELD],
    ["a deck", keys.DECK],
    ["a decision", keys.DECISION],
    ["an option", keys.OPTION],
    ["a zone", hasMap(game) ? keys.ZONE : {}],
    ["victory", keys.VICTORY],
    ["a check", keys.CHECK],
  ];
}

export function languageSections(game: Game): Section[] {
  const rows = keyGroups(game).flatMap(([where, group]) =>
    Object.entries(group)
      .filter(([key]) => key !== "about" || where === "the top")
      .map(([key, meaning], i) => [i === 0 ? where : "", key, meaning]),
  );
  const { hasPhases } = game.spec;
  const lacking = [...(hasPhases ? [] : ["run", "with"]), ...(game.code.movement ? [] : ["move"])];
  const effects = Object.fromEntries(Object.entries(keys.EFFECT).filter(([key]) => !lacking.includes(key)));
  return [
    { heading: "Keys", about: 'Most maps also take an "about".', columns: ["Under", "Key", "Meaning"], rows },
    glossary("Effects", "Key", effects, "An effect assigns, with =, += or -=. Or it is a map with these keys."),
    glossary("Dice", "Written", DICE),
    glossary("Functions", "Written", { ...FUNCTIONS, ...(hasPhases && ROLL) }),
    glossary("Metrics of every game", "Name", METRICS),
  ];
}
