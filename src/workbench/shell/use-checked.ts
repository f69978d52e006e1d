import { useMemo } from "preact/hooks";
import type { Work } from "../../library/work.ts";
import type { Desk } from "../desk.ts";
import { type Engine, TooSlow } from "../engine/engine.ts";
import { useCall } from "../engine/use-call.ts";

/** Long enough that a word being typed is not called a mistake at each letter. */
const MILLISECONDS_OF_PAUSE = 200;

/** The latest check of the work. One that can't be finished is itself a problem. */
export function useChecked(engine: Engine, work: Work): Desk["checked"] {
  const called = useCall(engine, "check", work, [], MILLISECONDS_OF_PAUSE);
  return useMemo(() => {
    const { value, work: of, error } = called;
    if (error === undefined) return value && of && { ...value, work: of };
    const advice = error instanceof TooSlow ? " It may be too large for a browser." : "";
    return {
      work,
      warnings: [],
      problems: [{ message: `The scenario could not be checked. ${error.message}${advice}` }],
    };
  }, [called]);
}
