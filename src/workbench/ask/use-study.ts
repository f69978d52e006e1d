import { useEffect, useRef, useState } from "preact/hooks";
import type { Work } from "../../library/work.ts";
import type { Result } from "../../results/results.ts";
import type { Progress } from "../../studies/options.ts";
import type { CallOptions } from "../engine/engine.ts";

export interface StudyState {
  /** With what it is of. */
  studied?: { result: Result; work: Work };
  error?: Error;
  isStopped?: boolean;
  /** While it goes on. */
  running?: { started: number; progress?: Progress; stop(): void };
}

/** One study at a time. Starting another drops the one before. */
export function useStudy(): [StudyState, (work: Work, call: (options: CallOptions) => Promise<Result>) => void] {
  const [state, setState] = useState<StudyState>({});
  const latest = useRef<AbortController | undefined>(undefined);
  useEffect(() => () => latest.current?.abort(), []);
  const start = (work: Work, call: (options: CallOptions) => Promise<Result>): void => {
    latest.current?.abort();
    const stopping = new AbortController();
    const { signal } = stopping;
    latest.current = stopping;
    const running = { started: performance.now(), stop: () => stopping.abort() };
    const set = (next: StudyState): void => void (latest.current === stopping && setState(next));
    set({ running });
    call({ signal, onNews: ({ progress }) => set({ running: { ...running, progress } }) }).then(
      (result) => set({ studied: { result, work } }),
      (error) => set(signal.aborted ? { isStopped: true } : { error }),
    );
  };
  return [state, start];
}
