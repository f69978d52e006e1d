import type { ComponentChildren, JSX } from "preact";
import { printable } from "../report/text.ts";
import type { Place, SeaMap } from "../results/replay.ts";
import { colourOf, sideColours } from "./colours.ts";
import { Hull } from "./hull.tsx";
import { LABEL_SIZE, type Label } from "./labels.ts";
import { HALO, Legend, Pinned, Sea } from "./sea.tsx";
import { labelsFor } from "./ship-labels.ts";
import { isOut } from "./state.ts";
import { fitted, type Rectangle, shipPixels, sizeFor } from "./view.ts";

export interface SeaShip {
  name: string;
  /** 0 or 1. */
  side: number;
  /** A ship with none is not drawn. */
  place: Place | null;
  fate?: string;
}

export interface SeaViewProps {
  map: SeaMap;
  ships: readonly SeaShip[];
  /** The sides' names, which settle their colours. Without them, side 0 is `--first`. */
  sides?: readonly string[];
  /** About how many pixels wide it will be shown, so that its text has a readable size. */
  width?: number;
  /** The part to show, in map coordinates. By default, the whole map. */
  view?: Rectangle;
  /** Where the names go. By default, `labelsFor` decides. */
  labels?: readonly (Label | null)[];
  /** More props for each ship's `<g>`, such as handlers. The picture is then a group and not an image. */
  shipProps?: (ship: SeaShip, index: number) => JSX.IntrinsicElements["g"];
  /** What a screen reader calls it. */
  label?: string;
  /** Drawn in map coordinates, under the ships. */
  under?: ComponentChildren;
  /** Drawn in map coordinates, over the ships. */
  children?: ComponentChildren;
}

function ShipName({ label, ship }: { label: Label; ship: SeaShip }): JSX.Element {
  const { x, y, width, height } = label;
  const colour = isOut(ship.fate) ? "var(--soft)" : colourOf(ship.side);
  const toEdge = 1 - Math.min(width / 2 / Math.abs(x), height / 2 / Math.abs(y));
  return (
    <>
      {label.isFar && <path d={`M0 0L${x * toEdge} ${y * toEdge}`} stroke={colour} stroke-width={0.75} />}
      <text
        class="ship-name"
        x={x}
        y={y}
        fill={colour}
        {...(isOut(ship.fate) && { "font-style": "italic", "font-weight": 400 })}
        {...HALO}
      >
        {label.text}
      </text>
    </>
  );
}

/** A still picture of a map with named ships. Its `viewBox` is in map coordinates. */
export function SeaView(props: SeaViewProps): JSX.Element {
  const { map, ships, width = 640, shipProps } = props;
  const view = props.view ?? fitted(map, sizeFor(map, width));
  const pixel = view.width / width;
  const sea = { map, view, pixel };
  const labels = props.labels ?? labelsFor(sea, props);
  const length = shipPixels(map, pixel);
  const wrecksFirst = [...ships.entries()].sort(([, a], [, b]) => Number(isOut(b.fate)) - Number(isOut(a.fate)));
  return (
    <svg
      class="sea-view"
      style={sideColours(props.sides ?? [])}
      role={shipProps ? "group" : "img"}
      aria-label={props.label ?? "The map"}
      viewBox={`${view.x} ${view.y} ${view.width} ${view.height}`}
      text-anchor="middle"
      dominant-baseline="central"
    >
      <Sea {...sea} />
      {props.under}
      <g font-size={LABEL_SIZE} font-weight={600} pointer-events="none">
        {ships.map((ship, i) => {
          const label = labels[i];
          return (
            ship.place &&
            label && (
              <Pinned key={i} at={ship.place} pixel={pixel}>
                <ShipName label={label} ship={ship} />
              </Pinned>
            )
          );
        })}
      </g>
      {wrecksFirst.map(
        ([i, ship]) =>
          ship.place && (
            <g key={i} class="ship" data-ship={i} {...shipProps?.(ship, i)}>
              <title>{printable(isOut(ship.fate) ? `${ship.name}, ${ship.fate}` : ship.name)}</title>
              <Pinned at={ship.place} pixel={pixel}>
                <circle r={length / 2} fill="transparent" />
                <Hull side={ship.side} fate={ship.fate} heading={ship.place.heading} length={length} />
              </Pinned>
            </g>
          ),
      )}
      {props.children}
      <Legend {...sea} />
    </svg>
  );
}
