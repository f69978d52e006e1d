import type { JSX } from "preact";
import { Pinned } from "./sea.tsx";
import type { Attack } from "./state.ts";
import type { Point } from "./view.ts";

const BURST = Array.from({ length: 16 }, (_, i) => {
  const [angle, radius] = [(i * Math.PI) / 8, i % 2 === 0 ? 11 : 5];
  return `${(radius * Math.cos(angle)).toFixed(1)},${(radius * Math.sin(angle)).toFixed(1)}`;
}).join(" ");

/** One for each ship that attacks another, however many guns it fires. It hits if any of them does. */
export function volleysOf(attacks: readonly Attack[]): Attack[] {
  const volleys = new Map<string, Attack>();
  for (const attack of attacks) {
    const key = `${attack.from} ${attack.to}`;
    if (!volleys.get(key)?.isHit) volleys.set(key, attack);
  }
  return [...volleys.values()];
}

interface ShotProps {
  from: Point;
  to: Point;
  isHit: boolean;
  colour: string;
  pixel: number;
  /** How long the ships are drawn, in pixels. */
  shipLength: number;
  /** How far it has flown, from 0 to 1. */
  part: number;
}

/** A hit is a solid line to a burst. A miss is a dotted one, to a splash that falls short. */
export function Shot({ from, to, isHit, colour, pixel, shipLength, part }: ShotProps): JSX.Element {
  const length = Math.hypot(to.x - from.x, to.y - from.y) / pixel;
  // A hit bursts on the near side of its target, so as not to hide it.
  const reach = part * Math.max(0.5, 1 - (isHit ? 3 + 0.15 * shipLength : 8 + 0.4 * shipLength) / length);
  const end = { x: from.x + (to.x - from.x) * reach, y: from.y + (to.y - from.y) * reach };
  return (
    <g class={isHit ? "shot hit" : "shot miss"} pointer-events="none">
      <path
        d={`M${from.x} ${from.y}L${end.x} ${end.y}`}
        stroke={colour}
        stroke-width={2 * pixel}
        stroke-linecap="round"
        stroke-dasharray={isHit ? undefined : `${pixel} ${5 * pixel}`}
      />
      {part === 1 && (
        <Pinned at={end} pixel={pixel}>
          {isHit ? (
            <polygon
              points={BURST}
              transform={`scale(${0.6 + shipLength / 110})`}
              fill="#ffd43b"
              stroke="#c92a2a"
              stroke-width={1.5}
              stroke-linejoin="round"
            />
          ) : (
            <circle r={4.5} fill="var(--paper)" stroke={colour} stroke-width={1.5} />
          )}
        </Pinned>
      )}
    </g>
  );
}
