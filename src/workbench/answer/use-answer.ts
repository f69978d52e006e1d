import { useEffect, useState } from "preact/hooks";
import type { Work } from "../../library/work.ts";
import type { Progress } from "../../studies/options.ts";
import type { Conditions } from "../conditions.ts";
import type { Answer, News } from "../engine/context.ts";
import type { Engine } from "../engine/engine.ts";
import { SECONDS_OF_PATIENCE } from "../engine/use-call.ts";

/** Figures from fewer battles than this would only flicker, unless they are all that there is to show for a while. */
const FEWEST_BATTLES_SHOWN = 20;
const MILLISECONDS_OF_FLICKER = 450;

export interface Live {
  /** The latest, with what it is of. After an edit it is out of date until the next comes. */
  answer?: Answer & { work: Work; conditions: Conditions };
  progress?: Progress;
  /** Battles a second. */
  pace?: number;
  error?: Error;
  /** Set while it fights. */
  stop?: () => void;
}

/** Fights each new `work` in the background. `again` starts once more, and then waits for as long as a battle takes. */
export function useAnswer(engine: Engine, work: Work | undefined, conditions: Conditions): Live & { again(): void } {
  const [live, setLive] = useState<Live>({});
  const [insisted, insist] = useState<{ work: Work | undefined }>();
  useEffect(() => {
    const stopping = new AbortController();
    const stop = work && ((): void => stopping.abort());
    setLive(({ answer, pace }) => ({ answer, pace, stop }));
    if (work === undefined) return;
    const started = performance.now();
    let isWanted = true;
    const update = (change: Live): void => void (isWanted && setLive((before) => ({ ...before, ...change })));
    const show = (answer: Answer): void => {
      const milliseconds = performance.now() - started;
      const { battles } = answer.result;
      if (battles > 0) update({ answer: { ...answer, work, conditions }, pace: (1000 * battles) / milliseconds });
    };
    const onNews = ({ progress, interim }: News): void => {
      if (progress) update({ progress });
      const isEarly = performance.now() - started < MILLISECONDS_OF_FLICKER;
      if (interim && !(isEarly && interim.result.battles < FEWEST_BATTLES_SHOWN)) show(interim);
    };
    const patience = insisted?.work === work ? undefined : SECONDS_OF_PATIENCE;
    engine
      .call("answer", work, [conditions], { signal: stopping.signal, onNews, patience, isInBackground: true })
      .then(show, (error) => stopping.signal.aborted || update({ error }))
      .finally(() => update({ stop: undefined }));
    return () => {
      isWanted = false;
      stopping.abort();
    };
  }, [engine, work, conditions, insisted]);
  return { ...live, again: () => insist({ work }) };
}
