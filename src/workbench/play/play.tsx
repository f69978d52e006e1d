import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { isSameWork } from "../../library/work.ts";
import { sideColours } from "../../player/colours.ts";
import type { Desk } from "../desk.ts";
import { useCall } from "../engine/use-call.ts";
import { Board } from "./board.tsx";
import { SeatForm } from "./seat-form.tsx";
import { type MatchInHand, type Table, tableOf } from "./table.ts";

interface PlayProps {
  desk: Desk;
  /** The variant that the page is showing, if any. */
  variant?: string;
}

function Seating({ desk, variant, table }: PlayProps & { table: Table }): JSX.Element {
  const { value, error } = useCall(desk.engine, "seating", desk.work, [variant], 150);
  const { main } = desk.work;
  if (error) return <p class="problem">{`A battle can be played once the scenario is mended.\n${error.message}`}</p>;
  if (value === undefined) return <p class="note">Reading the scenario…</p>;
  return (
    <div style={sideColours(value.sides.map(({ name }) => name))}>
      <SeatForm
        key={main}
        seating={value}
        last={table.last?.main === main ? table.last.seats : undefined}
        onStart={(seats) => table.begin(desk.work, { ...seats, variant })}
      />
    </div>
  );
}

function Outdated({
  desk: { work },
  variant,
  table,
  match,
}: PlayProps & { table: Table; match: MatchInHand }): JSX.Element {
  return work.main === match.work.main ? (
    <div class="warning row">
      The scenario has changed. This battle goes on with the version that it began with.
      <button type="button" onClick={() => table.begin(work, { ...match.seats, variant })}>
        Start again with the new version
      </button>
    </div>
  ) : (
    <div class="warning row">
      This battle is of a scenario that you had open before.
      <button type="button" onClick={() => table.leave()}>
        Play the one that is open
      </button>
    </div>
  );
}

export function Play({ desk, variant }: PlayProps): JSX.Element {
  const table = tableOf(desk.engine);
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    table.onChange = () => redraw({});
    return () => {
      table.onChange = () => {};
    };
  }, [table]);
  const { match, failure, isBusy } = table;
  return (
    <div class="play">
      {match && !(isSameWork(match.work, desk.work) && match.seats.variant === variant) && (
        <Outdated {...{ desk, variant, table, match }} />
      )}
      {failure && (
        <p class="problem" role="alert">
          {failure}
        </p>
      )}
      {match ? <Board table={table} match={match} /> : <Seating {...{ desk, variant, table }} />}
      {isBusy && (
        <div class="row play-waiting">
          The machine is thinking…
          <button type="button" onClick={() => table.cancel()}>
            Stop
          </button>
        </div>
      )}
    </div>
  );
}
