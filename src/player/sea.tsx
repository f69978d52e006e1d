// The parts of a map that are not ships. `pixel` is a pixel's length in map units.
import type { ComponentChildren, JSX } from "preact";
import { printable } from "../report/text.ts";
import type { MapArea, SeaMap } from "../results/replay.ts";
import { hexesIn, roundStep, ticksOf } from "./coordinates.ts";
import { LABEL_SIZE, textWidth } from "./labels.ts";
import { type Point, type Rectangle, RULER } from "./view.ts";

export interface SeaProps {
  map: SeaMap;
  view: Rectangle;
  pixel: number;
}

/** Hexes smaller than this, in pixels, would only grey the sea. Those larger than the second hold their numbers. */
const HEX_PIXELS = { drawn: 6, numbered: 44 };
const HEX_SIDE = 1 / Math.sqrt(3);
/** A zone's corners, in quarters of its width and height. */
// biome-ignore format: one pair to a line would hide the shape.
const HEXAGON = [[2, 0], [4, 1], [4, 3], [2, 4], [0, 3], [0, 1]] as const;
const POINTS = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];
const FAINT = { fill: "none", stroke: "var(--soft)", "stroke-opacity": 0.25 };
/** Keeps text legible over lines. */
export const HALO = {
  stroke: "var(--sea)",
  "stroke-width": 3,
  "stroke-linejoin": "round",
  "paint-order": "stroke",
} as const;

/** Its children are drawn in pixels, round a point of the map. */
export function Pinned(props: { at: Point; pixel: number; children: ComponentChildren }): JSX.Element {
  return <g transform={`translate(${props.at.x} ${props.at.y}) scale(${props.pixel})`}>{props.children}</g>;
}

function Hexes({ map, view, pixel }: SeaProps): JSX.Element | null {
  if (1 / pixel < HEX_PIXELS.drawn) return null;
  const hexes = hexesIn(map, view);
  const [half, side] = [(HEX_SIDE / 2).toFixed(4), HEX_SIDE.toFixed(4)];
  const outline = `l${half} -.5h${side}l${half} .5l-${half} .5h-${side}z`;
  const d = hexes.map(({ x, y }) => `M${(x - HEX_SIDE).toFixed(3)} ${y}${outline}`).join("");
  return (
    <g class="hexes" fill="var(--soft)" font-size={9}>
      <path d={d} {...FAINT} stroke-width={pixel} />
      {1 / pixel >= HEX_PIXELS.numbered &&
        hexes.map(({ column, row, x, y }) => (
          <Pinned key={`${column},${row}`} at={{ x, y: y - 0.5 }} pixel={pixel}>
            <text y={8} opacity={0.55}>{`${column},${row}`}</text>
          </Pinned>
        ))}
    </g>
  );
}

function Lines({ map, view, pixel }: SeaProps): JSX.Element {
  const along = (axis: "x" | "y", length: number): number[] =>
    map.grid ? Array.from({ length }, (_, i) => map[axis] + i) : ticksOf(map, view, pixel, axis).map(({ at }) => at);
  const lines = [
    ...along("x", map.width).map((x) => `M${x} ${map.y}v${map.height}`),
    ...along("y", map.height).map((y) => `M${map.x} ${y}h${map.width}`),
  ];
  return <path d={lines.join("")} {...FAINT} stroke-width={map.grid ? pixel : pixel / 2} />;
}

function Area({ area, view, pixel }: SeaProps & { area: MapArea }): JSX.Element {
  const { x, y, width, height, zone, label } = area;
  const outline = { fill: "none", stroke: "var(--soft)", "stroke-width": 1.5 * pixel, "stroke-dasharray": 6 * pixel };
  const fontSize = zone ? 11 : Math.max(7, Math.min(11, (1.2 * LABEL_SIZE * width) / pixel / textWidth(label)));
  // Its name stays in sight when its north edge is not.
  const top = Math.max(y, Math.min(view.y + RULER.top * pixel, y + height - 14 * pixel));
  const corners = HEXAGON.map(([east, south]) => [x + (east * width) / 4, y + (south * height) / 4]);
  return (
    <g class="area">
      <title>{printable(label)}</title>
      {zone === "circle" ? (
        <circle cx={x + width / 2} cy={y + height / 2} r={width / 2} {...outline} />
      ) : zone === "hexagon" ? (
        <polygon points={corners.join(" ")} {...outline} />
      ) : (
        <rect {...{ x, y, width, height }} {...(zone ? outline : { fill: "var(--soft)", opacity: 0.25 })} />
      )}
      <Pinned at={{ x: x + width / 2, y: top }} pixel={pixel}>
        <text y={2 + fontSize / 2} font-size={fontSize} fill="var(--soft)">
          {printable(label)}
        </text>
      </Pinned>
    </g>
  );
}

/** What lies under the ships. */
export function Sea(props: SeaProps): JSX.Element {
  const { map, pixel } = props;
  const { x, y, width, height } = map;
  return (
    <>
      <rect {...{ x, y, width, height }} fill="var(--sea)" stroke="var(--soft)" stroke-width={pixel} />
      {map.hexes ? <Hexes {...props} /> : <Lines {...props} />}
      {map.areas.map((area, i) => (
        <Area key={i} area={area} {...props} />
      ))}
    </>
  );
}

/** Where the sea starts and ends in the picture, in pixels. */
function seaInPixels({ map, view, pixel }: SeaProps): Rectangle {
  const x = Math.max(RULER.left, (map.x - view.x) / pixel);
  const y = Math.max(RULER.top, (map.y - view.y) / pixel);
  const east = Math.min(view.width, map.x + map.width - view.x) / pixel;
  const south = Math.min(view.height, map.y + map.height - view.y) / pixel;
  return { x, y, width: east - x, height: south - y };
}

/** The boxes that the wind and the scale take, by their middles, in pixels. */
export function legendBoxes(props: SeaProps): { wind?: Rectangle; scale?: Rectangle & { length: number } } {
  const { map, pixel } = props;
  const sea = seaInPixels(props);
  const length = roundStep(40 * pixel);
  const width = length / pixel;
  return {
    ...(map.wind !== undefined && { wind: { x: sea.x + sea.width - 42, y: sea.y + 28, width: 78, height: 48 } }),
    ...(!map.grid &&
      !map.hexes && { scale: { x: sea.x + 10 + width / 2, y: sea.y + sea.height - 18, width, height: 22, length } }),
  };
}

/** What lies over the ships: the coordinates, the wind and the scale. */
export function Legend(props: SeaProps): JSX.Element {
  const { map, view, pixel } = props;
  const sea = seaInPixels(props);
  const { wind, scale } = legendBoxes(props);
  const ticks = (axis: "x" | "y") =>
    ticksOf(map, view, pixel, axis)
      .map(({ at, number }) => ({ at: (at - view[axis]) / pixel, number }))
      .filter(({ at }) => at >= sea[axis] - 1 && at <= (axis === "x" ? view.width : view.height) / pixel - 4);
  return (
    <Pinned at={view} pixel={pixel}>
      <g font-size={11} fill="var(--soft)" pointer-events="none">
        <path
          d={`M-1 -1H${view.width / pixel + 1}V${RULER.top - 1}H${RULER.left - 1}V${view.height / pixel + 1}H-1z`}
          fill="var(--paper)"
        />
        <g class="columns">
          {ticks("x").map(({ at, number }) => (
            <text key={number} x={at} y={sea.y - 9}>
              {number}
            </text>
          ))}
        </g>
        <g class="rows" text-anchor="end">
          {ticks("y").map(({ at, number }) => (
            <text key={number} x={sea.x - 4} y={at}>
              {number}
            </text>
          ))}
        </g>
        {wind && (
          <g class="wind" transform={`translate(${wind.x} ${wind.y - 8})`}>
            <path
              d="M0 -12V12M-5 5L0 12L5 5"
              transform={`rotate(${map.wind})`}
              fill="none"
              stroke="var(--soft)"
              stroke-width={2}
            />
            <text y={23} {...HALO}>{`wind from ${POINTS[Math.round((map.wind ?? 0) / 45) % 8]}`}</text>
          </g>
        )}
        {scale && (
          <g class="scale" transform={`translate(${scale.x} ${scale.y})`}>
            <path
              d={`M${-scale.width / 2} 4v5h${scale.width}v-5`}
              fill="none"
              stroke="var(--soft)"
              stroke-width={1.5}
            />
            <text y={-1} {...HALO}>
              {scale.length}
            </text>
          </g>
        )}
      </g>
    </Pinned>
  );
}
