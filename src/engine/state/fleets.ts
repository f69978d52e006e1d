import type { Data, Fields, Scenario, ShipSetup, SideSetup } from "../../results/scenario.ts";
import { DRAW } from "../../results/tally.ts";
import type { FieldSpecs } from "../contract/spec.ts";
import type { Entity, PartState, ShipState, SideState } from "./entity.ts";
import { type Loading, loadValue } from "./load.ts";

/** One scenario's entities. They are made once, and reset for each battle. */
export interface Fleets {
  rules: Entity;
  sides: SideState[];
  ships: ShipState[];
  pairs: Entity[];
  /** Those of every list and ship. */
  parts: PartState[];
}

function loadFields(specs: FieldSpecs | undefined, fields: Fields, loading: Loading): Entity {
  return Object.fromEntries(
    Object.entries(specs ?? {}).map(([name, { type, default: usual }]) => {
      // A field that was added to a released game is left out while it has its default.
      const data = Object.hasOwn(fields, name) ? fields[name] : (usual as Data | undefined);
      return [name, loadValue(type.shape, data, name, loading)];
    }),
  );
}

export function buildFleets(scenario: Scenario, loading: Loading): Fleets {
  const { spec, make } = loading.core;
  const policyNumber = (name: string): number => scenario.policies.findIndex((policy) => policy.name === name);
  const ships: ShipState[] = [];

  function create<Made>(kind: string, specs: FieldSpecs | undefined, fields: Fields, own: Partial<Made>): Made {
    const entity = (make[kind] as () => Entity)();
    const values = loadFields(specs, fields, loading);
    Object.assign(entity.start as Entity, values);
    return Object.assign(entity, values, own) as Made;
  }

  function addShip({ name, policy, cost, fields, parts, arrives }: ShipSetup, side: SideState): ShipState {
    const own = {
      index: ships.length,
      name,
      side,
      policy: policyNumber(policy),
      cost: cost ?? 0,
      $arrivesLater: arrives !== undefined,
    };
    const ship = create<ShipState>("ship", spec.ship.fields, fields, own);
    for (const [list, partSpec] of Object.entries(spec.parts ?? {})) {
      ship[list] = (parts[list] ?? []).map((part, index) => {
        const label = part.name ?? `${partSpec.one} ${index + 1}`;
        return create<PartState>(list, partSpec.fields, part.fields, {
          index,
          ship,
          name: label,
          isNamed: part.name !== null,
        });
      });
    }
    ships.push(ship);
    return ship;
  }

  function addSide(setup: SideSetup, index: number): SideState {
    const side = create<SideState>("side", spec.side?.fields, setup.fields, {
      index,
      name: setup.name,
      policy: policyNumber(setup.policy),
      outcomeOnEscape: { win: index, draw: DRAW, loss: 1 - index }[setup.onEscape],
      winsOnTurnLimit: setup.onTurnLimit === "win",
    });
    side.ships = setup.ships.map((ship) => addShip(ship, side));
    return side;
  }

  const sides = scenario.sides.map(addSide);
  for (const side of sides) side.enemy = sides[1 - side.index] as SideState;
  for (const ship of ships) ship.enemies = ship.side.enemy.ships;
  const pairs = spec.pair === undefined ? [] : linkPairs(ships, make.pair as () => Entity);
  const parts = ships.flatMap((ship) => Object.keys(spec.parts ?? {}).flatMap((list) => ship[list] as PartState[]));
  return { rules: loadFields(spec.rules, scenario.rules, loading), sides, ships, pairs, parts };
}

function linkPairs(ships: readonly ShipState[], makePair: () => Entity): Entity[] {
  const withItself = makePair();
  const pairs = [withItself];
  for (const ship of ships) {
    ship.pairs = ships.map((other) => {
      if (other.index <= ship.index) return other === ship ? withItself : (other.pairs[ship.index] as Entity);
      pairs.push(makePair());
      return pairs.at(-1) as Entity;
    });
  }
  return pairs;
}
