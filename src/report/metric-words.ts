// A metric's name in a designer's words. CSV, JSON, JUnit and a scenario's checks go by the name itself.
import { spoken, theSide } from "../results/prose.ts";
import type { Scenario } from "../results/scenario.ts";
import { sideDoes, sideLabel } from "./grammar.ts";
import { capitalised } from "./text.ts";

const ENDINGS: Readonly<Record<string, string>> = {
  turnLimit: "at the turn limit",
  declared: "by a house rule",
  points: "with enough points",
  sunk: "with a ship sunk",
  captured: "with a ship captured",
  struck: "with a ship striking",
  derelict: "with a ship left derelict",
  escaped: "with a ship escaping",
};

const FATES: Readonly<Record<string, string>> = {
  fighting: "is still fighting at the end",
  sunk: "is sunk",
  captured: "is captured",
  struck: "strikes",
  derelict: "is left derelict",
  escaped: "escapes",
  waiting: "never arrives",
};

/** Each takes the parts of a name that follow its first. */
type Phrase = (parts: string[], scenario: Scenario) => string;

const ENGINES: Readonly<Record<string, Phrase>> = {
  win: ([side = ""]) => sideDoes(side, "win"),
  edge: ([side = ""]) => sideLabel(side, "edge"),
  ending: ([how = ""], { turn }) =>
    `Battles ending ${how === "declared" && turn !== undefined ? "by a rule of the game" : (ENDINGS[how] ?? how)}`,
  series: ([number, ...rest], scenario) => `${metricWords(rest.join("."), scenario)} in battle ${number}`,
  shipsLost: ([side = ""]) => `Ships lost by ${theSide(side)}`,
  costLost: ([side = ""]) => `Cost of the ships lost by ${theSide(side)}`,
  points: ([side = ""]) => `Victory points for ${theSide(side)}`,
  damageTaken: ([owner, track]) =>
    `${track === undefined ? "Damage" : `${capitalised(spoken(track))} damage`} taken by ${owner}`,
  damageDealt: ([owner]) => `Damage dealt by ${owner}`,
  fate: ([ship, fate = ""]) => `${ship} ${FATES[fate] ?? fate}`,
  fired: (rule) => `Times that ${rule.join(".")} applies`,
  chosen: ([side = "", decision = "", option = ""]) =>
    option === "yes" || option === "no"
      ? `${sideDoes(side, "say")} ${option} to "${spoken(decision)}"`
      : `${sideDoes(side, "choose")} "${spoken(option)}" for "${spoken(decision)}"`,
  winWith: (kind, scenario) => `Its side's wins, given ${metricWords(kind.join("."), scenario)}`,
};

/** The built-in games' own, where the name alone says too little. */
const GAMES: Readonly<Record<string, Phrase>> = {
  "fudge.plunder": ([side = ""]) => `Plunder taken by ${theSide(side)}`,
  "fudge.heroOut": ([hero]) => `${hero} is put out of the fight`,
  "carracks.melees": () => "Melees fought",
  "carracks.prizes": ([side = ""]) => `Prizes carried off by ${theSide(side)}`,
  "line-of-battle.broadsides": ([side = ""]) => `Broadsides fired by ${theSide(side)}`,
  "line-of-battle.rakes": ([side = ""]) => `Raking shots by ${theSide(side)}`,
  "line-of-battle.criticals": ([side = ""]) => `Critical hits by ${theSide(side)}`,
  "line-of-battle.tacks": ([side = ""]) => `Tacks tried by ${theSide(side)}`,
  "line-of-battle.missedStays": ([side = ""]) => `Tacks missed by ${theSide(side)}`,
  "line-of-battle.station": ([side = "", station]) => `${sideDoes(side, "start")} to ${station}`,
  "ironclads.rams": ([side = ""]) => `Rammings by ${theSide(side)}`,
  "ironclads.torpedoHits": ([side = ""]) => `Torpedo hits by ${theSide(side)}`,
  "ship-turn.rounds": () => "Rounds of individual combat",
  "ship-turn.casualties": ([ship]) => `Casualties aboard ${ship}`,
  "ship-turn.down": ([person]) => `${person} falls or goes overboard`,
  "ship-turn.lost": ([person]) => `${person} is down, shipwrecked or a prisoner`,
};

/** "Battles ending at the turn limit" for ending.turnLimit, and "Wachusett's captain: idiot" for captain.Wachusett.idiot. */
export function metricWords(name: string, scenario: Scenario): string {
  const [first = "", ...parts] = name.split(".");
  const label = capitalised(spoken(first));
  if (scenario.metrics.some((own) => own.name === name)) return [label, ...parts].join(", ");
  const game = `${scenario.ruleset.id}.${first}`;
  if (Object.hasOwn(GAMES, game)) return (GAMES[game] as Phrase)(parts, scenario);
  const [owner, word] = parts;
  if (owner === undefined) return label;
  const isScore = first !== "points" || scenario.victory !== undefined;
  if (Object.hasOwn(ENGINES, first) && isScore) return (ENGINES[first] as Phrase)(parts, scenario);
  if (word !== undefined) return `${sideLabel(owner, spoken(first))}: ${spoken(word)}`;
  const isOwner = scenario.sides.some((side) => [side, ...side.ships].some((one) => one.name === owner));
  return isOwner ? sideLabel(owner, spoken(first)) : `${label}: ${owner}`;
}

/** "Ships lost by Red (shipsLost.Red)", for where a reader may want to write the name. */
export function metricWordsAndName(name: string, scenario: Scenario): string {
  const words = metricWords(name, scenario);
  return words.toLowerCase() === name.toLowerCase() ? name : `${words} (${name})`;
}
