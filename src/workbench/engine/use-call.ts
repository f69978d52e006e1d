import { useEffect, useState } from "preact/hooks";
import type { Work } from "../../library/work.ts";
import type { Asked, CallName, Given } from "./calls.ts";
import type { Engine } from "./engine.ts";

/** For a call that should be over in a moment. */
export const SECONDS_OF_PATIENCE = 15;

export interface Called<Value> {
  /** The latest that was given, and the work that it is of. It is kept while the next is made, and if that fails. */
  value?: Value;
  work?: Work;
  /** Of the latest call. */
  error?: Error;
}

/** Makes a call again whenever `work` or `asked` changes, once they have been still for `delay` milliseconds. */
export function useCall<Name extends CallName>(
  engine: Engine,
  name: Name,
  work: Work | undefined,
  asked: Asked<Name>,
  delay = 0,
): Called<Given<Name>> {
  const [called, setCalled] = useState<Called<Given<Name>>>({});
  useEffect(() => {
    const stopping = new AbortController();
    const { signal } = stopping;
    const timer = setTimeout(() => {
      engine.call(name, work, asked, { signal, patience: SECONDS_OF_PATIENCE }).then(
        (value) => signal.aborted || setCalled({ value, work }),
        (error) => signal.aborted || setCalled((before) => ({ ...before, error })),
      );
    }, delay);
    return () => {
      clearTimeout(timer);
      stopping.abort();
    };
  }, [engine, name, work, JSON.stringify(asked)]);
  return called;
}
