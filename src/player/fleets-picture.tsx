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
const RANGE_WORDS = new Map(Object.entries({ out: "out of range", cannon: "in range", boarding: "alongside" }));
const TIED = ["moored", "grappled", "locked"];
/** From the middle of the sea to that of a ship alongside an enemy, in ships' lengths. */
const GAP = 0.26;

const closenessOf = (range = ""): number => CLOSENESS.get(range) ?? 0.15;

/** Ropes, if its card says that it is tied to an enemy, and its range in words. */
function Engagement({ ship, length, isAlone }: { ship: ShipStatus; length: number; isAlone: boolean }): JSX.Element {
  const range = ship.card.get(RANGE) ?? "";
  const tie = [...ship.card.values()].find((value) => TIED.includes(value));
  const inward = ship.side === 0 ? 1 : -1;
  const ropes = [-0.2, 0, 0.2].map((y) => `M${0.1 * inward * length} ${y * length}h${(GAP - 0.1) * inward * length}`);
  // Two ships that touch share one caption in a duel. In a fleet, their captions run away from the middle.
  const isTouching = closenessOf(range) === 1;
  const place = isAlone ? { x: GAP * inward * length } : { "text-anchor": ship.side === 0 ? "end" : "start" };
  return (
    <>
      {tie && <path class="ropes" d={ropes.join("")} stroke="var(--ink)" stroke-width={1.5} />}
      {!(isAlone && isTouching && ship.side === 1) && (
        <text class="range" y={0.56 * length + 14} {...(isTouching && place)}>
          {printable(tie ?? RANGE_WORDS.get(range) ?? range)}
        </text>
      )}
    </>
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
  const length = Math.min(150, (0.6 * height) / most, 0.45 * width);
  const berthOf = (ship: ShipStatus): Point => {
    const fleet = fleets[ship.side] ?? [];
    const [far, near] = [Math.max(0.3 * length + 6, 0.12 * width), width / 2 - GAP * length];
    const out = far + (near - far) * closenessOf(ship.card.get(RANGE));
    return { x: ship.side === 0 ? out : width - out, y: (height * (fleet.indexOf(ship) + 0.5)) / fleet.length };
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
                  {ship.fate === "fighting" && <Engagement ship={ship} length={length} isAlone={most === 1} />}
                </g>
              )
            );
          })}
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
