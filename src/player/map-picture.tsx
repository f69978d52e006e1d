import type { ComponentChildren, JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { Place, SeaMap } from "../results/replay.ts";
import { colourOf } from "./colours.ts";
import { useProgress } from "./hooks.ts";
import { along, viewBetween } from "./motion.ts";
import { SeaView } from "./sea-view.tsx";
import { labelsFor } from "./ship-labels.ts";
import { Shot, volleysOf } from "./shots.tsx";
import { type BattleState, isOut, type ShipStatus } from "./state.ts";
import { closeView, type Rectangle, type Size, shipPixels } from "./view.ts";

/** How many of its last places a ship's wake joins, unless its latest move has more. */
const WAKE = 3;

interface MapPictureProps {
  state: BattleState;
  map: SeaMap;
  size: Size;
  /** What to keep in view. With none, the whole map is shown. */
  focus: readonly Place[];
  milliseconds: number;
  children?: ComponentChildren;
}

interface Frame {
  view: Rectangle;
  places: (Place | null)[];
}

/** From where it was last drawn: by the way that it sailed, if that is where its move began. */
function routeOf({ place, path }: ShipStatus, drawn: Place | null | undefined): Place[] {
  if (place === null || !drawn) return [];
  return drawn === path[0] && path.length > 1 ? path : [drawn, place];
}

export function MapPicture({ state, map, size, focus, milliseconds, children }: MapPictureProps): JSX.Element {
  const { actor } = state;
  const volleys = volleysOf(state.attacks);
  const drawn = useRef<Frame>(null);
  const step = useMemo(() => {
    const view = closeView(map, focus, size);
    return {
      view,
      firstView: drawn.current?.view ?? view,
      routes: state.ships.map((ship, i) => routeOf(ship, drawn.current?.places[i])),
      labels: labelsFor({ map, view, pixel: view.width / size.width }, { ...state, attacks: volleys }),
    };
  }, [state, focus, size.width, size.height]);
  const part = useProgress(state, milliseconds);

  const view = viewBetween(step.firstView, step.view, part);
  const pixel = view.width / size.width;
  const shipLength = shipPixels(map, pixel);
  const ships = state.ships.map((ship, i) => {
    const route = step.routes[i] ?? [];
    return part === 1 || route.length === 0 ? ship : { ...ship, place: along(route, part) };
  });
  drawn.current = { view, places: ships.map(({ place }) => place) };
  const acting = actor === undefined ? undefined : ships[actor];

  const wakes = ships.map(({ wake, path, place, side, fate }, i) => {
    if (place === null || isOut(fate)) return null;
    const ahead = Math.ceil((1 - part) * (path.length - 1));
    const points = [...wake.slice(-Math.max(WAKE, path.length), wake.length - ahead), place].map(
      ({ x, y }) => `${x},${y}`,
    );
    return <polyline key={i} points={points.join(" ")} stroke={colourOf(side)} opacity={i === actor ? 0.6 : 0.22} />;
  });
  const under = (
    <g fill="none" stroke-width={2 * pixel} stroke-linejoin="round">
      {wakes}
      {acting?.place && (
        <circle
          class="acting"
          cx={acting.place.x}
          cy={acting.place.y}
          r={(0.55 * shipLength + 4) * pixel}
          stroke={colourOf(acting.side)}
          fill={colourOf(acting.side)}
          fill-opacity={0.15}
        />
      )}
    </g>
  );
  return (
    <SeaView
      map={map}
      sides={state.sides}
      ships={ships}
      width={size.width}
      view={view}
      labels={step.labels}
      under={under}
    >
      {volleys.map(
        ({ from, to, line, isHit }) =>
          line && (
            <Shot
              key={`${from} ${to}`}
              from={line[0]}
              to={line[1]}
              isHit={isHit}
              colour={colourOf(ships[from]?.side ?? 0)}
              pixel={pixel}
              shipLength={shipLength}
              part={Math.max(0, 2 * part - 1)}
            />
          ),
      )}
      {children}
    </SeaView>
  );
}
