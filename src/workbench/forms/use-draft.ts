import { useMemo, useRef } from "preact/hooks";
import { mainText, type Work } from "../../library/work.ts";
import { InputError, type Problem } from "../../results/problems.ts";
import type { Desk } from "../desk.ts";
import { useCall } from "../engine/use-call.ts";
import { Draft } from "./model/draft.ts";
import type { Description } from "./worker/description.ts";
import { CannotEdit, parse } from "./yaml/parse.ts";
import { inline } from "./yaml/spell.ts";
import { get } from "./yaml/tree.ts";

const MILLISECONDS_OF_QUIET = 120;

export interface Drafted {
  /** While there is an `obstacle`, the last that could be read, to be shown and not changed. */
  draft?: Draft;
  compiled?: Description["compiled"];
  obstacle?: Problem;
}

/** All that a description depends on, but for details that may lag for a moment. */
function basisOf(work: Work): string {
  const { tree } = parse(mainText(work));
  return inline([work.main, ...[["ruleset"], ["include"], ["map", "kind"]].map((path) => get(tree, ...path) ?? null)]);
}

function attempt<Value>(read: () => Value): Value | CannotEdit {
  try {
    return read();
  } catch (error) {
    if (error instanceof CannotEdit) return error;
    throw error;
  }
}

/** The text is read at once, and the worker's description follows. So an edit never waits, and is never drawn undone. */
export function useDraft({ engine, work }: Desk): Drafted {
  const basis = useMemo(() => attempt(() => basisOf(work)), [work]);
  const last = useRef<Drafted & { basis?: string }>({});
  const called = useCall(engine, "describeScenario", work, [], last.current.draft ? MILLISECONDS_OF_QUIET : 0);
  const describedBasis = useMemo(() => attempt(() => called.work && basisOf(called.work)), [called.work]);
  const { value: game, error } = called;
  return useMemo(() => {
    if (basis instanceof CannotEdit)
      return { ...last.current, obstacle: { message: basis.message, file: work.main, line: basis.line } };
    const kept = last.current.basis === basis ? last.current : {};
    if (error)
      return { ...kept, obstacle: error instanceof InputError ? error.problems[0] : { message: error.message } };
    if (game === undefined || describedBasis !== basis) return {};
    last.current = { basis, draft: new Draft(mainText(work), game), compiled: game.compiled ?? kept.compiled };
    return last.current;
  }, [work, game, error]);
}
