import type { JSX } from "preact";
import { sideColours } from "./colours.ts";
import type { Gauge } from "./gauges.ts";
import { Hull } from "./hull.tsx";
import { type BattleState, isOut, type ShipStatus } from "./state.ts";
import { Name } from "./told.tsx";

function Figure({ ship, label, gauge }: { ship: ShipStatus; label: string; gauge?: Gauge }): JSX.Element {
  const was = ship.was.get(label);
  return (
    <div
      class={was === undefined ? undefined : "changed"}
      style={gauge && `--letters:${label.length + Math.max(3, (ship.card.get(label) ?? "").length + 1)}`}
    >
      <dt>
        <Name name={label} />
      </dt>{" "}
      <dd title={was === undefined ? undefined : `was ${was}`}>
        <Name name={ship.card.get(label) ?? ""} />
        {gauge && (
          <span class="gauge-bar" title={`${label}: ${ship.card.get(label)}`}>
            <span class="gauge-lost" style={{ width: `${100 * gauge.before}%` }} />
            <span class="gauge-left" style={{ width: `${100 * gauge.share}%` }} />
          </span>
        )}
      </dd>
    </div>
  );
}

/** A bar for each thing that the ship can lose. */
export function Gauges({ ship }: { ship: ShipStatus }): JSX.Element {
  return (
    <dl class="ship-gauges">
      {ship.gauges.map((gauge) => (
        <Figure key={gauge.label} ship={ship} label={gauge.label} gauge={gauge} />
      ))}
    </dl>
  );
}

export function ShipTitle({ ship }: { ship: ShipStatus }): JSX.Element {
  return (
    <p class="ship-title">
      <Name name={ship.name} /> {ship.fate !== "fighting" && <span class="ship-fate">{ship.fate}</span>}
    </p>
  );
}

export function shipClass(state: BattleState, ship: ShipStatus): string {
  const isActing = state.ships.indexOf(ship) === state.actor;
  return `side-${ship.side}${isActing ? " acting" : ""}${isOut(ship.fate) ? " out" : ""}`;
}

export function FleetTitle({ state, side }: { state: BattleState; side: number }): JSX.Element {
  const ships = state.ships.filter((ship) => ship.side === side);
  const fighting = ships.filter(({ fate }) => fate === "fighting").length;
  return (
    <p class={`fleet-title side-${side}`}>
      <svg viewBox="-13 -7 26 14" aria-hidden="true">
        <Hull side={side} heading={90} length={26} />
      </svg>{" "}
      <Name name={state.sides[side] ?? ""} />{" "}
      {ships.length > 1 && <small>{`${fighting} of ${ships.length} fighting`}</small>}
    </p>
  );
}

/** Every ship's card, by side, with what the latest move changed marked. */
export function Cards({ state }: { state: BattleState }): JSX.Element {
  return (
    <div class="ship-cards" style={sideColours(state.sides)}>
      {state.sides.map((_, side) => (
        <div key={side}>
          <FleetTitle state={state} side={side} />
          <ul>
            {state.ships
              .filter((ship) => ship.side === side)
              .map((ship) => (
                <li key={ship.name} class={`ship-card ${shipClass(state, ship)}`}>
                  <ShipTitle ship={ship} />
                  <Gauges ship={ship} />
                  <dl class="ship-facts">
                    {[...ship.card.keys()]
                      .filter((label) => !ship.gauges.some((gauge) => gauge.label === label))
                      .map((label) => (
                        <Figure key={label} ship={ship} label={label} />
                      ))}
                  </dl>
                </li>
              ))}
          </ul>
        </div>
      ))}
    </div>
  );
}
