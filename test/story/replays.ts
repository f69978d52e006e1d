import { replay } from "../../dist/index.js";
import { isDetail } from "../../src/report/story/scenes.ts";

const RISK = {
  ruleset: "./examples/risk.js",
  sides: { Pirates: { ships: { Alaska: { armies: 5 } } }, British: { ships: { Kamchatka: { armies: 5 } } } },
};

/** A battle of each game, of two from files, and of a plug-in that tells nothing itself. */
export const SCENARIOS = {
  fudge: "musketeers",
  carracks: "winchelsea",
  ironclads: "river-rams",
  "line-of-battle": "frigate-action",
  "ship-turn": "party-of-heroes",
  salvo: "salvo",
  "hex-sail": "hex-sail",
  risk: RISK,
};

const fought = new Map();

export function replayOf(game) {
  if (!fought.has(game)) fought.set(game, replay(SCENARIOS[game], { battle: 3, threads: 1 }));
  return fought.get(game);
}

export const toldIn = (events) => events.filter((event) => !isDetail(event)).map(({ text }) => text);
export const namesOf = ({ scenario }) => scenario.sides.flatMap(({ ships }) => ships.map(({ name }) => name));
