export const at = (x, y, heading = 90) => ({ x, y, heading });
export const MAP = { x: 0, y: 0, width: 100, height: 100, shipSize: 1, areas: [] };

const card = (ship, values) => Object.entries(values).map(([label, value]) => [ship, label, value]);
const WHOLE = { fate: "fighting", hull: "8", crew: "Good", sails: "15 of 20", turrets: "4", armour: "3" };
const note = (turn, text, more = {}) => ({ turn, kind: "note", text, ...more });

/** Hawk hits Bear in turn 1. Nothing happens in turn 2. In turn 3 Bear sinks and Hawk leaves. */
export const BATTLE = {
  scenario: {
    sides: [
      { name: "Blue", ships: [{ name: "Hawk" }] },
      { name: "Red", ships: [{ name: "Bear" }] },
    ],
  },
  catalogue: [{ name: "damageTaken.Blue" }, { name: "damageTaken.Blue.turrets" }],
  events: [
    note(0, "The wind is north.", {
      map: MAP,
      changes: [...card(0, WHOLE), ...card(1, WHOLE)],
      moves: [
        [0, at(0, 0)],
        [1, at(30, 10)],
      ],
    }),
    note(0, "Hawk is placed.", { moves: [[0, at(10, 10)]] }),
    note(1, "Hawk sails.", { actor: 0, moves: [[0, at(14, 10)]] }),
    { turn: 1, kind: "roll", text: "Hawk rolls 6.", isDetail: true, actor: 0 },
    note(1, "Hawk hits.", { actor: 0, attack: { from: 0, to: 1, isHit: true } }),
    note(1, "Bear is hurt.", {
      actor: 0,
      changes: card(1, { hull: "6", crew: "Fair", turrets: "1", sails: "10 of 20" }),
    }),
    note(1, "Hawk sails on.", { actor: 0, moves: [[0, at(18, 10)]] }),
    note(1, "Bear waits.", { actor: 1 }),
    note(3, "Bear is sunk.", { changes: card(1, { fate: "sunk" }), moves: [[1, null]] }),
    note(3, "Hawk has escaped.", { actor: 0, changes: card(0, { fate: "escaped" }), moves: [[0, null]] }),
  ],
};
