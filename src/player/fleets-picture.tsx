// The picture for a game with no map: the two fleets face each other, and each ship stands out as far as it has closed.
import type { JSX } from "preact";
import { printable } from "../report/text.ts";
import { FleetTitle, Gauges, ShipTitle, shipClass } from "./cards.tsx";
import { colourOf } from "./colours.ts";
import { useProgress, useSize } from "./hooks.ts";
import { Hull } from "./hull.tsx";
import { Shot, volleysOf } from "./shots.tsx";
import type { BattleState, ShipStatus } from "./state.ts";
import type { Point } from "./view.ts";

const RANGE = "nearest enemy";
/** How far across its half of the sea a ship has come, by the words that cards use for range. */
const CLOSENESS = new Map(Object.entries({ out: 0, apart: 0, cannon: 0.5, engaged: 0.5, boarding: 1, alongside: 1 }));
const RANGE_WORDS = new Map(Object.entries({ out: "distant", cannon: "in range", boarding: "alongside" }));
const TIED = ["moored", "grappled", "locked"];
/** From the middle of the sea to that of a ship alongside an enemy, in ships' lengths. */
const GAP = 0.26;

/** Pixels, to leave room for a caption below each ship. */
const RAISED = 6;
/** Pixels, to keep the caption of a ship at the edge within the sea. */
const HALF_A_CAPTION = 20;

const closenessOf = (range = ""): number => CLOSENESS.get(range) ?? 0.15;

const tieOf = ({ card }: ShipStatus): string | undefined => [...card.values()].find((value) => TIED.includes(value));

function captionOf(ship: ShipStatus): string {
  const range = ship.card.get(RANGE) ?? "";
  return ship.fate === "fighting" ? printable(tieOf(ship) ?? RANGE_WORDS.get(range) ?? range) : "";
}

/** Half of each rope. The other half is the enemy's. */
function Ropes({ side, length }: { side: number; length: number }): JSX.Element {
  const inward = side === 0 ? length : -length;
  const ropes = [-0.2, 0, 0.2].map((y) => `M${0.1 * inward} ${y * length}H${GAP * inward}`);
  return <path class="ropes" d={ropes.join("")} stroke="var(--ink)" stroke-width={1.5} />;
}

/** Ships that touch have their captions run away from the middle, so as not to meet. */
function Caption({ ship, y }: { ship: ShipStatus; y: number }): JSX.Element {
  const outward = ship.side === 0 ? "end" : "start";
  return (
    <text class="range" y={y} text-anchor={closenessOf(ship.card.get(RANGE)) === 1 ? outward : "middle"}>
      {captionOf(ship)}
    </text>
  );
}

/** A fleet with more ships than this has bars with no words. */
const MOST_IN_FULL = 3;

function Fleet({ state, side }: { state: BattleState; side: number }): JSX.Element {
  return (
    <ul>
      {state.ships
        .filter((ship) => ship.side === side)
        .map((ship) => (
          <li key={ship.name} class={shipClass(state, ship)}>
            <ShipTitle ship={ship} />
            <Gauges ship={ship} />
          </li>
        ))}
    </ul>
  );
}

export function FleetsPicture({ state, milliseconds }: { state: BattleState; milliseconds: number }): JSX.Element {
  const [sea, { width, height }] = useSize<HTMLDivElement>();
  const part = useProgress(state, milliseconds);
  const fleets = state.sides.map((_, side) => state.ships.filter((ship) => ship.side === side));
  const most = Math.max(...fleets.map(({ length }) => length));
  const length = Math.min(150, (0.55 * height) / most, 0.45 * width);
  const berthOf = (ship: ShipStatus): Point => {
    const fleet = fleets[ship.side] ?? [];
    const [far, near] = [Math.max(0.3 * length + 6, 0.12 * width, HALF_A_CAPTION), width / 2 - GAP * length];
    const out = far + (near - far) * closenessOf(ship.card.get(RANGE));
    return {
      x: ship.side === 0 ? out : width - out,
      y: (height * (fleet.indexOf(ship) + 0.5)) / fleet.length - RAISED,
    };
  };
  const berths = state.ships.map(berthOf);
  return (
    <div class={most > MOST_IN_FULL ? "fleets-picture crowded" : "fleets-picture"}>
      <FleetTitle state={state} side={0} />
      <FleetTitle state={state} side={1} />
      <Fleet state={state} side={0} />
      <div class="between" ref={sea}>
        <svg role="img" aria-label="The two fleets" text-anchor="middle">
          {state.ships.map((ship, i) => {
            const { x, y } = berthOf(ship);
            const colour = colourOf(ship.side);
            const isThere = ship.fate !== "waiting" && ship.fate !== "escaped";
            return (
              isThere && (
                <g key={i} class="ship" style={{ transform: `translate(${x}px, ${y}px)` }}>
                  {i === state.actor && (
                    <ellipse
                      class="acting"
                      rx={0.3 * length + 4}
                      ry={0.56 * length + 3}
                      stroke={colour}
                      stroke-width={2}
                      fill={colour}
                      fill-opacity={0.15}
                    />
                  )}
                  <Hull side={ship.side} fate={ship.fate} heading={180 * ship.side} length={length} />
                  {tieOf(ship) && <Ropes side={ship.side} length={length} />}
                  {most > 1 && <Caption ship={ship} y={0.56 * length + 10} />}
                </g>
              )
            );
          })}
          {most === 1 && (
            <text class="range" x={width / 2} y={height / 2 + 0.56 * length + 14}>
              {state.ships.map(captionOf).find(Boolean)}
            </text>
          )}
          {volleysOf(state.attacks).map(({ from, to, isHit }) => (
            <Shot
              key={`${from} ${to}`}
              from={berths[from] as Point}
              to={berths[to] as Point}
              isHit={isHit}
              colour={colourOf(state.ships[from]?.side ?? 0)}
              pixel={1}
              shipLength={length}
              part={part}
            />
          ))}
        </svg>
      </div>
      <Fleet state={state} side={1} />
    </div>
  );
}
