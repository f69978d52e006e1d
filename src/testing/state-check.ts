import type { Game } from "../engine/contract/rule-set.ts";
import { typeOf } from "../engine/contract/shapes.ts";
import { entitySpecs } from "../engine/state/entities.ts";
import type { Entity } from "../engine/state/entity.ts";
import { changingState } from "../engine/state/snapshot.ts";

/** Throws if any state of the active battle is not what a snapshot can hold: a whole number, a yes or no, or a reference. */
export function checkState({ spec, battle }: Game): void {
  const whole: Record<string, Entity[]> = {
    battle: [battle],
    side: battle.sides,
    ship: battle.ships,
    pair: battle.pairs as Entity[],
  };
  const kinds = Object.entries(entitySpecs(spec)).map(([kind, entitySpec]) => ({
    state: changingState(entitySpec),
    entities: whole[kind] ?? battle.ships.flatMap((ship) => ship[kind] as Entity[]),
  }));
  const references = new Set<unknown>([null, ...kinds.flatMap(({ entities }) => entities)]);
  for (const { state, entities } of kinds) {
    for (const [name, shape] of state) {
      const kind = typeOf(shape)?.kind;
      const fits = (value: unknown): boolean => {
        if (kind === undefined) return references.has(value);
        return kind === "yesNo" ? typeof value === "boolean" : Object.is(value, Number(value) | 0);
      };
      const wrong = entities.find((entity) => !fits(entity[name]));
      if (wrong === undefined) continue;
      const shown = Object.is(wrong[name], -0) ? "−0" : String(wrong[name]);
      throw new TypeError(`The state "${name}" holds ${shown}, against its declared type.`);
    }
  }
}
