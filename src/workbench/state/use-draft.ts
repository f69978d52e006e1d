import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Work } from "../../library/work.ts";
import { type Draft, type Drafts, keyOf, newId, type Pin } from "./drafts.ts";
import { begun, changed, type History, redone, undone } from "./history.ts";

/** Up to this size, each change is kept at once, since Firefox often drops what is stored as its tab closes. */
const MOST_BYTES_KEPT_AT_ONCE = 200_000;
/** Keeping a larger work would slow typing, so it waits for a pause, or for the page to be left. */
const MILLISECONDS_BEFORE_KEEPING = 300;

/** What a work is opened with. */
export interface Opening {
  work: Work;
  /** Earlier edits of it, to go on from. Undo takes them back. */
  draft?: Draft;
  origin?: string;
}

interface Edited {
  id: string;
  history: History<Work>;
  pin?: Pin;
  /** A work that is only looked at is not kept. */
  isTouched: boolean;
}

export interface Editing {
  /** Of its draft. */
  id: string;
  work: Work;
  pin: Pin | undefined;
  /** Whether the browser refused to keep the latest change. */
  isUnkept: boolean;
  change(work: Work, group?: string): void;
  setPin(pin: Pin | undefined): void;
  /** Keeps the latest change without waiting for a pause. */
  flush(): void;
  /** Each is absent when there is no such step. */
  undo?: () => void;
  redo?: () => void;
}

function started({ work, draft }: Opening): Edited {
  const history = draft === undefined || draft.work === work ? begun(work) : changed(begun(work), draft.work);
  return { id: draft?.id ?? newId(), history, pin: draft?.pin, isTouched: false };
}

function isSmall({ files }: Work): boolean {
  return [...files.values()].reduce((bytes, file) => bytes + file.length, 0) <= MOST_BYTES_KEPT_AT_ONCE;
}

/** One work's edits, with Undo, kept in the browser's storage under `title`. */
export function useDraft(drafts: Drafts, opening: Opening, title: () => string): Editing {
  const [edited, setEdited] = useState(() => started(opening));
  const [isUnkept, setUnkept] = useState(false);
  const { id, history, pin, isTouched } = edited;
  const work = history.present;
  const keepNow = useRef<(() => void) | undefined>(undefined);
  const flush = (): void => keepNow.current?.();

  // Not a plain effect, which waits for a frame that a closing tab never draws.
  useLayoutEffect(() => {
    if (!isTouched) return;
    keepNow.current = () => {
      keepNow.current = undefined;
      setUnkept(!drafts.keep({ id, title: title(), time: Date.now(), work, pin, origin: opening.origin }));
    };
    if (isSmall(work)) return flush();
    const timer = setTimeout(flush, MILLISECONDS_BEFORE_KEEPING);
    return () => clearTimeout(timer);
    // A new title is known only once the change has been checked.
  }, [id, work, pin, isTouched, title()]);

  // So that a reload comes back to this draft, whichever was changed last.
  useLayoutEffect(() => window.history.replaceState({ draft: id }, ""), [id]);

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    // A browser may skip any of these. The first comes soonest, while storage is still open.
    for (const leaving of ["beforeunload", "visibilitychange", "pagehide"])
      addEventListener(leaving, flush, { signal });
    if (isUnkept) addEventListener("beforeunload", (event) => event.preventDefault(), { signal });
    // If another tab changes the same draft, this one goes on under a new name, so that neither overwrites the other.
    const part = ({ key }: StorageEvent): void =>
      void (key === keyOf(id) && setEdited((was) => ({ ...was, id: newId() })));
    addEventListener("storage", part, { signal });
    return () => {
      listening.abort();
      flush();
    };
  }, [id, isUnkept]);

  const step = (move: (history: History<Work>) => History<Work>): void =>
    setEdited((was) => ({ ...was, history: move(was.history), isTouched: true }));
  return {
    id,
    work,
    pin,
    isUnkept,
    flush,
    change: (next, group) => step((was) => changed(was, next, group, performance.now())),
    setPin: (next) => setEdited((was) => ({ ...was, pin: next, isTouched: true })),
    undo: history.past.length > 0 ? () => step(undone) : undefined,
    redo: history.future.length > 0 ? () => step(redone) : undefined,
  };
}
