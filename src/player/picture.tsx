import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Place } from "../results/replay.ts";
import { sideColours } from "./colours.ts";
import { FleetsPicture } from "./fleets-picture.tsx";
import { useSize } from "./hooks.ts";
import { MapPicture } from "./map-picture.tsx";
import { type BattleState, placesInPlay } from "./state.ts";
import { isClearInWhole, sizeFor } from "./view.ts";

/** It leaves room in the window for the controls and the chart. */
const tallest = (): number => Math.max(380, (globalThis.innerHeight ?? 0) - 300);

const NOWHERE: Place[] = [];

export interface PictureProps {
  /** Ships glide to their places each time this is another object, so keep it with `useMemo`. */
  state: BattleState;
  /** The places that a large map closes in on. By default, those of the ships in play. */
  focus?: readonly Place[];
  /** How long the ships take to move. */
  milliseconds?: number;
  /** Drawn in map coordinates, if there is a map. */
  children?: ComponentChildren;
}

/** A battle at one moment, as wide as its container: on its map, or as two fleets if the game has none. */
export function Picture({ state, focus, milliseconds = 600, children }: PictureProps): JSX.Element {
  const [frame, { width }] = useSize<HTMLDivElement>();
  const [isWhole, setWhole] = useState(false);
  const places = useMemo(() => focus ?? placesInPlay(state), [focus, state]);
  const { map } = state;
  const mostHeight = Math.min(tallest(), 0.9 * width);
  const size = sizeFor(map ?? { width, height: mostHeight }, width, mostHeight);
  const canCloseIn = map !== null && !isClearInWhole(map, size);
  return (
    <div class="battle-picture" style={sideColours(state.sides)} ref={frame}>
      {map === null ? (
        <FleetsPicture state={state} milliseconds={milliseconds} />
      ) : (
        <MapPicture
          state={state}
          map={map}
          size={canCloseIn ? { width, height: Math.max(size.height, 0.8 * mostHeight) } : size}
          focus={canCloseIn && !isWhole ? places : NOWHERE}
          milliseconds={milliseconds}
        >
          {children}
        </MapPicture>
      )}
      {canCloseIn && (
        <label class="whole-map">
          <input type="checkbox" checked={isWhole} onChange={() => setWhole(!isWhole)} /> Whole map
        </label>
      )}
    </div>
  );
}
