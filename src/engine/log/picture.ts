import type { MapArea, ReplayEvent } from "../../results/replay.ts";
import type { Game } from "../contract/rule-set.ts";
import { typeOf, wordFor } from "../contract/shapes.ts";
import { type EntitySpec, Fate } from "../contract/spec.ts";
import type { ShipState } from "../state/entity.ts";
import { showInput } from "./wording.ts";

/** What a scenario adds to its game's picture. */
export interface Scenery {
  zones: readonly MapArea[];
  /** The scenario's own fields. */
  card(ship: ShipState): Record<string, string>;
}

function plainCard({ fields = {} }: EntitySpec, ship: ShipState): Record<string, string> {
  const single = Object.entries(fields).filter(([, { type }]) => typeOf(type.shape) !== undefined);
  return Object.fromEntries(single.map(([name, { type }]) => [name, showInput(type.shape, ship[name])]));
}

/** The ships' cards, their places and the map, as a replay last showed them. */
export class Picture {
  private readonly game: Game;
  private readonly scenery: Scenery;
  private readonly shown = new Map<string, string>();

  constructor(game: Game, scenery: Scenery) {
    this.game = game;
    this.scenery = scenery;
  }

  /** Adds to an event whatever has changed since the picture was last drawn. */
  drawOn(event: ReplayEvent): void {
    const drawn = this.game.code.display?.map?.();
    const map = drawn && { ...drawn, areas: [...(drawn.areas ?? []), ...this.scenery.zones] };
    const changes = [...(event.changes ?? []), ...this.newChanges()];
    const moves = [...(event.moves ?? []), ...this.newMoves()];
    if (changes.length > 0) event.changes = changes;
    if (moves.length > 0) event.moves = moves;
    if (map && this.isNew("map", map)) event.map = map;
  }

  /** Makes the next drawing place every ship. */
  forgetPlaces(): void {
    for (const { index } of this.game.battle.ships) this.shown.delete(`${index}`);
  }

  private isNew(key: string, value: unknown): boolean {
    const text = JSON.stringify(value);
    if (this.shown.get(key) === text) return false;
    this.shown.set(key, text);
    return true;
  }

  private newMoves(): NonNullable<ReplayEvent["moves"]> {
    const { battle, code } = this.game;
    return battle.ships.flatMap((ship) => {
      const place = code.display?.place?.(ship);
      const shown = ship.fate === Fate.waiting ? null : (place ?? null);
      return place !== undefined && this.isNew(`${ship.index}`, shown) ? [[ship.index, shown]] : [];
    });
  }

  private newChanges(): NonNullable<ReplayEvent["changes"]> {
    const { battle, code, spec } = this.game;
    return battle.ships.flatMap((ship) => {
      const card = code.display?.card?.(ship) ?? plainCard(spec.ship, ship);
      return Object.entries({ fate: wordFor(Fate, ship.fate), ...card, ...this.scenery.card(ship) })
        .filter(([label, value]) => this.isNew(`${ship.index} ${label}`, value))
        .map(([label, value]): [number, string, string] => [ship.index, label, String(value)]);
    });
  }
}
