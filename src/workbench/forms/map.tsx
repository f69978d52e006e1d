import type { JSX, TargetedPointerEvent } from "preact";
import { useId, useMemo, useState } from "preact/hooks";
import { useSize } from "../../player/hooks.ts";
import { Pinned } from "../../player/sea.tsx";
import { SeaView } from "../../player/sea-view.tsx";
import type { BattleState } from "../../player/state.ts";
import { closeView, contains, fitted, type Point, shipPixels, sizeFor } from "../../player/view.ts";
import type { SeaMap } from "../../results/replay.ts";

import { choicesOf, Select, TextInput } from "./controls/inputs.tsx";
import { useForm } from "./form.ts";
import { type At, type Berth, berthsOf, castOff, headingsOf, moor, nearestAt, pointOf } from "./model/berths.ts";

const STEPS: Record<string, At> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const TURNS: Record<string, number> = { "[": -1, "]": 1, R: -1, r: 1 };
const LONG_STEP = 5;
/** In pixels: how far the pointer must go to start a drag, and how far ahead of the bow the handle for turning is. */
const SLACK = 4;
const HANDLE = 22;
/** In pixels, so that the boxes under the map are in sight on a laptop. */
const TALLEST = 420;

interface Drag {
  name: string;
  kind: "move" | "turn";
  /** Where the pointer went down, in pixels, and how far that was from the ship, on the map. */
  start: Point;
  offset: Point;
  /** Once it has gone further than the slack. */
  to?: { at: At; heading: number };
}

function pointerAt({ currentTarget, clientX, clientY }: TargetedPointerEvent<SVGElement>): Point {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
    currentTarget.ownerSVGElement?.getScreenCTM()?.inverse(),
  );
  return { x, y };
}

function Chart({ map, setUp }: { map: SeaMap; setUp: BattleState }): JSX.Element {
  const { draft, desk, change } = useForm();
  const [frame, { width }] = useSize<HTMLDivElement>();
  const [isWhole, setWhole] = useState(false);
  const [chosenName, choose] = useState<string>();
  const [drag, setDrag] = useState<Drag>();
  const helpId = useId();
  const headings = headingsOf(draft);
  const step = 360 / headings.length;
  const settled = useMemo(() => berthsOf(draft, map, setUp), [draft, setUp]);
  const berths = settled.map((berth) =>
    berth.name === drag?.name && drag.to
      ? { ...berth, ...drag.to, point: pointOf(map, drag.to.at), isPlaced: true }
      : berth,
  );
  const chosen = berths.find(({ name }) => name === chosenName) ?? berths[0];
  const ships = berths.map(({ name, side, point, heading }) => ({
    name,
    side,
    place: { ...point, heading: heading * step },
  }));

  // The view holds still under a drag, and changes only when a ship would be out of it.
  const size = sizeFor(map, width, Math.min(0.8 * width, TALLEST));
  const framing = useMemo(
    () => ({
      close: closeView(
        map,
        ships.map(({ place }) => place),
        size,
      ),
    }),
    [width, map.width, map.height, map.x, map.y],
  );
  if (!drag && settled.some(({ point }) => !contains(framing.close, point)))
    framing.close = closeView(
      map,
      ships.map(({ place }) => place),
      size,
    );
  const whole = fitted(map, size);
  const view = isWhole ? whole : framing.close;
  const pixel = view.width / width;
  const reach = shipPixels(map, pixel) / 2;

  function place(berth: Berth, at: At, heading: number): boolean {
    return change((pen) => moor(pen, berth, at, heading), `berth ${berth.name}`);
  }

  function dragging(berth: Berth, kind: Drag["kind"]): JSX.IntrinsicElements["g"] {
    return {
      onPointerDown(event) {
        if (event.button !== 0 || event.currentTarget.closest(":disabled")) return;
        const { x, y } = pointerAt(event);
        event.currentTarget.setPointerCapture(event.pointerId);
        choose(berth.name);
        setDrag({
          name: berth.name,
          kind,
          start: { x: event.clientX, y: event.clientY },
          offset: { x: berth.point.x - x, y: berth.point.y - y },
        });
      },
      onPointerMove(event) {
        if (drag?.name !== berth.name || drag.kind !== kind) return;
        if (!drag.to && Math.hypot(event.clientX - drag.start.x, event.clientY - drag.start.y) < SLACK) return;
        const { x, y } = pointerAt(event);
        const degrees = (Math.atan2(x - berth.point.x, berth.point.y - y) * 180) / Math.PI;
        const to =
          kind === "move"
            ? { at: nearestAt(map, { x: x + drag.offset.x, y: y + drag.offset.y }), heading: berth.heading }
            : { at: berth.at, heading: Math.round((degrees + 360) / step) % headings.length };
        setDrag({ ...drag, to });
      },
      onPointerUp() {
        if (drag?.to) place(berth, drag.to.at, drag.to.heading);
        setDrag(undefined);
      },
      onPointerCancel: () => setDrag(undefined),
      // Not every browser heeds touch-action within an SVG, and the page would scroll instead.
      onTouchMove: (event) => event.preventDefault(),
    };
  }

  function shipProps(_: unknown, index: number): JSX.IntrinsicElements["g"] {
    const berth = berths[index] as Berth;
    const { name, at, heading, isPlaced } = berth;
    return {
      ...dragging(berth, "move"),
      class: `ship${isPlaced ? "" : " unplaced"}`,
      role: "button",
      tabindex: 0,
      "aria-label": `${name}, at ${at.join(", ")}, heading ${headings[heading]}`,
      "aria-describedby": helpId,
      onFocus: () => choose(name),
      onKeyDown(event) {
        const [move, turn] = [STEPS[event.key], TURNS[event.key]];
        if (event.key === "Escape") setDrag(undefined);
        if ((move ?? turn) === undefined || event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        const far = event.shiftKey ? LONG_STEP : 1;
        const wanted: At = [at[0] + far * (move?.[0] ?? 0), at[1] + far * (move?.[1] ?? 0)];
        const to = nearestAt(map, pointOf(map, wanted));
        const turned = (heading + (turn ?? 0) + headings.length) % headings.length;
        if (place(berth, to, turned)) desk.tell(`${name} starts at ${to.join(", ")}, heading ${headings[turned]}.`);
      },
    };
  }

  const coordinate = (berth: Berth, axis: 0 | 1): JSX.Element => {
    const label = map.hexes ? ["Column", "Row"][axis] : "XY"[axis];
    const write = (text: string): unknown =>
      /^-?\d+$/.test(text) && place(berth, axis === 0 ? [+text, berth.at[1]] : [berth.at[0], +text], berth.heading);
    return (
      <span>
        <span class="note" aria-hidden="true">
          {label}{" "}
        </span>
        <TextInput label={label ?? ""} value={`${berth.at[axis]}`} number={{}} onChange={write} />
      </span>
    );
  };
  // The handle is seen over the names, but a ship that lies under it can still be dragged.
  const onChosen = (drawn: JSX.Element): JSX.Element | undefined =>
    chosen && (
      <Pinned at={chosen.point} pixel={pixel}>
        <g transform={`rotate(${chosen.heading * step})`}>{drawn}</g>
      </Pinned>
    );
  const grip =
    chosen &&
    onChosen(
      <g class="turner" {...dragging(chosen, "turn")}>
        <circle class="grip" cy={-reach - HANDLE} r={13} />
      </g>,
    );
  const marks = onChosen(
    <g class="chosen">
      <circle class="ring" r={reach + 5} />
      <path d={`M0 ${-reach - 5}V${-reach - HANDLE}`} />
      <circle cy={-reach - HANDLE} r={5} />
    </g>,
  );
  const [placed, unplaced] = [settled.filter(({ isPlaced }) => isPlaced), settled.filter(({ isPlaced }) => !isPlaced)];
  return (
    <>
      <div class="chart" ref={frame}>
        <SeaView
          map={map}
          ships={ships}
          width={width}
          view={view}
          shipProps={shipProps}
          label="Where the ships start"
          under={grip}
        >
          {marks}
        </SeaView>
        {framing.close.width < whole.width && (
          <button type="button" onClick={() => setWhole(!isWhole)}>
            {isWhole ? "Closer" : "Whole map"}
          </button>
        )}
      </div>
      {chosen && (
        <fieldset class="row berth" aria-label="The chosen ship">
          <Select
            label="Ship"
            value={chosen.name}
            choices={choicesOf(berths.map(({ name }) => name))}
            onChange={choose}
          />
          {coordinate(chosen, 0)}
          {coordinate(chosen, 1)}
          <span>
            <span class="note" aria-hidden="true">
              Heading{" "}
            </span>
            <Select
              label="Heading"
              value={headings[chosen.heading] ?? ""}
              choices={choicesOf(headings)}
              onChange={(word) => place(chosen, chosen.at, headings.indexOf(word))}
            />
          </span>
          <button
            type="button"
            class="quiet"
            disabled={!chosen.isPlaced}
            onClick={() => change((pen) => castOff(pen, chosen))}
          >
            Let the game place it
          </button>
          {chosen.isLate && <span class="note">It arrives later, and enters here.</span>}
        </fieldset>
      )}

      <p class="note" id={helpId}>
        Drag a ship to move it, and its handle to turn it. From the keyboard, the arrows move it, by {LONG_STEP} with
        Shift, and R and Shift+R turn it.
      </p>
      {unplaced.length > 0 && (
        <p class="note">
          The game places the pale ships, and may do so differently in each battle. They are shown as in the first, as
          is any wind or terrain that is rolled for.
        </p>
      )}
      <div class="row">
        <button
          type="button"
          disabled={unplaced.length === 0}
          onClick={() =>
            change((pen) => {
              for (const berth of unplaced) moor(pen, berth, berth.at, berth.heading);
            })
          }
        >
          Keep all where they are
        </button>
        <button
          type="button"
          disabled={placed.length === 0}
          onClick={() =>
            change((pen) => {
              for (const berth of placed) castOff(pen, berth);
            })
          }
        >
          Let the game place all
        </button>
      </div>
    </>
  );
}

export function MapForm({ setUp }: { setUp: BattleState | undefined }): JSX.Element {
  if (setUp?.map) return <Chart map={setUp.map} setUp={setUp} />;
  return <p class="note">The map is drawn once the scenario has no problems.</p>;
}
