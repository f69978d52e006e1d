import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { duration } from "../../report/duration.ts";
import { grouped } from "../../results/spelling.ts";
import type { Desk } from "../desk.ts";
import { SECONDS_OF_PATIENCE } from "../engine/use-call.ts";
import { Problems, problemsIn } from "../shell/problems.tsx";
import type { StudyState } from "./use-study.ts";

/** The first seconds are spent warming up, and a pace taken over a tiny share of the work says little. */
const SETTLED = { seconds: 4, share: 0.02 };

function Running({ started, progress }: NonNullable<StudyState["running"]>): JSX.Element {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(performance.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  const seconds = (performance.now() - started) / 1000;
  const { done = 0, total = 0 } = progress ?? {};
  const isSettled = seconds >= SETTLED.seconds && done >= SETTLED.share * total && done > 0 && done < total;
  return (
    <div class="progress">
      <progress aria-label="Progress" {...(total > 0 && { value: done, max: total })} />
      <span class="note">
        {done > 0 ? `${grouped(done)} battles so far` : "Starting…"}
        {isSettled && `, and about ${duration((seconds * (total - done)) / done)} to go`}
      </span>
      {done === 0 && seconds > SECONDS_OF_PATIENCE && (
        <p class="warning">No battle has finished yet. One battle may be very long, or never end.</p>
      )}
    </div>
  );
}

/** How far a study has got, or why it has no result. */
export function StudyStatus({
  desk,
  state: { running, error, isStopped },
}: {
  desk: Desk;
  state: StudyState;
}): JSX.Element {
  return (
    <>
      {running && <Running {...running} />}
      {error && <Problems desk={desk} problems={problemsIn(error)} />}
      <p role="status">{isStopped && "Stopped before there was an answer."}</p>
    </>
  );
}
