import type { JSX } from "preact";
import { colourOf } from "./colours.ts";
import { roundStep } from "./coordinates.ts";
import { useSize } from "./hooks.ts";
import type { ShownChance } from "./show.ts";
import { Name } from "./told.tsx";

const PLOT = { left: 38, right: 12, top: 10, height: 84, below: 20 };

interface ChanceChartProps {
  /** Of one battle. */
  chances: readonly ShownChance[];
  sides: readonly string[];
  /** The turning points, by their numbers in the list. */
  marks: readonly { turn: number; number: number }[];
  /** How many turns have been played. */
  now: number;
  onTurn?(turn: number): void;
}

const percent = (share = 0): string => `${Math.round(100 * share)}%`;

/** The first side's chance rises from the bottom, and the second's hangs from the top. Between them is the draw. */
export function ChanceChart({ chances, sides, marks, now, onTurn }: ChanceChartProps): JSX.Element {
  const [figure, { width }] = useSize<HTMLElement>();
  const turns = Math.max(1, chances.at(-1)?.turn ?? 1);
  const perTurn = (width - PLOT.left - PLOT.right) / turns;
  const x = (turn: number): number => PLOT.left + perTurn * turn;
  const y = (share: number): number => PLOT.top + PLOT.height * (1 - share);
  const edge = ({ win }: ShownChance, side: number): number => {
    const share = win[sides[side] ?? ""] ?? 0;
    return y(side === 0 ? share : 1 - share);
  };
  const after = (turn: number): ShownChance =>
    chances.findLast((chance) => chance.turn <= turn) ?? (chances[0] as ShownChance);
  /** Halfway through the turn, on the line that moves most in it. */
  const heightOfMark = (turn: number): number => {
    const ends = (side: number): [number, number] => [edge(after(turn - 1), side), edge(after(turn), side)];
    const [[a, b], [c, d]] = [ends(0), ends(1)];
    return (Math.abs(a - b) >= Math.abs(c - d) ? a + b : c + d) / 2;
  };
  const every = roundStep(32 / perTurn);
  const known = after(now);
  const when = known.turn === 0 ? "at the start" : `after turn ${known.turn}`;
  const onClick = ({ clientX, currentTarget }: MouseEvent): void => {
    const across = clientX - (currentTarget as Element).getBoundingClientRect().left;
    onTurn?.(Math.max(0, Math.min(turns, Math.ceil((across - PLOT.left) / perTurn))));
  };
  return (
    <figure class="chance-chart" ref={figure}>
      <figcaption>
        <span>{`Chance to win ${when}${known.margin === undefined ? "" : ` (±${known.margin})`}: `}</span>
        {sides.map((name, side) => (
          <b key={side} class={`side-${side}`}>
            <Name name={name} /> {percent(known.win[name])}{" "}
          </b>
        ))}
        {known.draw >= 0.005 && <span>draw {percent(known.draw)}</span>}
      </figcaption>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the turning points' buttons and the slider do the same. */}
      <svg
        role="img"
        aria-label="Each side's chance to win, by turn"
        viewBox={`0 0 ${width} ${y(0) + PLOT.below}`}
        onClick={onClick}
      >
        <rect x={x(0)} y={y(1)} width={perTurn * turns} height={PLOT.height} fill="var(--panel)" />
        {sides.map((_, side) => {
          const line = chances
            .map((chance) => `${x(chance.turn).toFixed(1)},${edge(chance, side).toFixed(1)}`)
            .join(" ");
          return (
            <g key={side}>
              <polygon
                points={`${x(0)},${y(side)} ${line} ${x(turns)},${y(side)}`}
                fill={colourOf(side)}
                opacity={0.35}
              />
              <polyline points={line} fill="none" stroke={colourOf(side)} stroke-width={1.5} />
            </g>
          );
        })}
        <path d={`M${x(0)} ${y(0.5)}H${x(turns)}`} stroke="var(--soft)" stroke-dasharray="2 4" />
        {[0, 0.5, 1].map((share) => (
          <text key={share} x={PLOT.left - 5} y={y(share)} text-anchor="end">
            {percent(share)}
          </text>
        ))}
        {Array.from({ length: Math.floor(turns / every) + 1 }, (_, i) => (
          <text key={i} x={x(i * every)} y={y(0) + 12}>
            {i === 0 ? "start" : i * every}
          </text>
        ))}
        {onTurn && <path class="now" d={`M${x(now)} ${y(1) - 5}V${y(0) + 4}`} stroke="var(--ink)" stroke-width={2} />}
        {marks.map(({ turn, number }) => (
          // biome-ignore lint/a11y/noStaticElementInteractions: each has a button in the list.
          <g
            key={number}
            class="turning-point"
            transform={`translate(${x(turn - 0.5)} ${heightOfMark(turn)})`}
            onClick={(event) => {
              event.stopPropagation();
              onTurn?.(turn);
            }}
          >
            <circle r={9} fill="var(--ink)" />
            <text>{number}</text>
          </g>
        ))}
      </svg>
    </figure>
  );
}
