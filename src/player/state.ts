// What a battle looks like at one moment, worked out from its events.
import type { Place, ReplayEvent, SeaMap } from "../results/replay.ts";
import { type Gauge, gaugesOf, tracksOf } from "./gauges.ts";

/** As much of a replay as a picture needs. The battle may be unfinished. */
export interface Recording {
  events: readonly ReplayEvent[];
  scenario: { sides: readonly { name: string; ships: readonly { name: string }[] }[] };
  /** The metrics' names tell which figures on a card can be damaged. */
  catalogue?: readonly { name: string }[];
}

export interface ShipStatus {
  name: string;
  /** 0 or 1. */
  side: number;
  /** Such as `fighting`, `sunk` or `waiting`. */
  fate: string;
  /** Null while it is off the map. A lost ship stays where it was last seen. */
  place: Place | null;
  /** Where it has been since it was deployed, ending where it was last seen. */
  wake: Place[];
  /** The end of the wake: where it was before the latest move, and each place since. */
  path: Place[];
  card: Map<string, string>;
  /** What the latest move changed on the card, with the values from before. */
  was: Map<string, string>;
  gauges: Gauge[];
}

export interface Attack {
  from: number;
  to: number;
  isHit: boolean;
  /** Where the two ships were at that moment, in a game with a map. */
  line?: [Place, Place];
}

export interface BattleState {
  sides: string[];
  map: SeaMap | null;
  ships: ShipStatus[];
  /** The ship that made the latest move, and the attacks in that move. */
  actor?: number;
  attacks: Attack[];
}

/** Whether it is out of the battle for good. */
export const isOut = (fate = "fighting"): boolean => fate !== "fighting" && fate !== "waiting";
export const isLost = (fate?: string): boolean => isOut(fate) && fate !== "escaped";

function sail(ship: ShipStatus, place: Place | null, isDeploying: boolean, isLatest: boolean): void {
  if (isDeploying) ship.wake = [];
  ship.place = place;
  if (place === null) return;
  ship.wake.push(place);
  ship.path = isLatest && !isDeploying ? [...ship.path, place] : [place];
}

/** The battle once the event at `eventIndex` has happened. The events from `since` on count as the latest move. */
export function stateAt(replay: Recording, eventIndex: number, since: number = eventIndex + 1): BattleState {
  const ships = replay.scenario.sides.flatMap((setup, side) =>
    setup.ships.map(
      ({ name }): ShipStatus => ({
        name,
        side,
        fate: "fighting",
        place: null,
        wake: [],
        path: [],
        card: new Map(),
        was: new Map(),
        gauges: [],
      }),
    ),
  );
  const state: BattleState = { sides: sidesOf(replay), map: null, ships, attacks: [] };
  const firstCards = ships.map(() => new Map<string, string>());
  for (const [i, event] of replay.events.slice(0, eventIndex + 1).entries()) {
    const isLatest = i >= since;
    const isDeploying = event.turn === 0;
    for (const [index, label, value] of event.changes ?? []) {
      const [ship, first] = [ships[index] as ShipStatus, firstCards[index] as Map<string, string>];
      const before = ship.card.get(label);
      if (isLatest && !isDeploying && before !== undefined && !ship.was.has(label)) ship.was.set(label, before);
      if (before === undefined || (isDeploying && (event.series ?? 1) === 1)) first.set(label, value);
      ship.card.set(label, value);
    }
    for (const [index, place] of event.moves ?? []) sail(ships[index] as ShipStatus, place, isDeploying, isLatest);
    state.map = event.map ?? state.map;
    if (isLatest) state.actor ??= event.actor;
    if (isLatest && event.attack) {
      const [start, end] = [event.attack.from, event.attack.to].map((index) => ships[index]?.wake.at(-1));
      state.attacks.push({ ...event.attack, ...(start && end && { line: [start, end] }) });
    }
  }
  const tracks = tracksOf(replay.catalogue ?? []);
  for (const [i, ship] of ships.entries()) {
    ship.fate = ship.card.get("fate") ?? ship.fate;
    for (const [label, before] of ship.was) if (ship.card.get(label) === before) ship.was.delete(label);
    ship.card.delete("fate");
    if (isLost(ship.fate)) ship.place ??= ship.wake.at(-1) ?? null;
    ship.gauges = gaugesOf(ship, firstCards[i] as Map<string, string>, tracks);
  }
  return state;
}

/** The first battle once its ships are deployed. Its `map` and `ships` suit `SeaView`. */
export function setUpOf(replay: Recording): BattleState {
  const firstMove = replay.events.findIndex(({ turn }) => turn > 0);
  return stateAt(replay, firstMove < 0 ? replay.events.length - 1 : Math.max(0, firstMove - 1));
}

/** Where the action is: the ships still fighting or only just out, their latest moves, and what they shot at. */
export function placesInPlay({ ships, attacks }: BattleState): Place[] {
  const sailing = ships.filter(({ fate, place, was }) => was.has("fate") || (place !== null && fate === "fighting"));
  return [...sailing.flatMap(({ path }) => path), ...attacks.flatMap(({ line = [] }) => line)];
}

export function sidesOf({ scenario }: Recording): string[] {
  return scenario.sides.map(({ name }) => name);
}

export function namesOf({ scenario }: Recording): string[] {
  return scenario.sides.flatMap(({ name, ships }) => [name, ...ships.map((ship) => ship.name)]);
}
