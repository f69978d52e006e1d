import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Work } from "../../library/work.ts";
import type { RunResult } from "../../results/results.ts";
import { NumberBox, TextBox } from "../ask/fields.tsx";
import type { Options, Request } from "../ask/request.ts";
import { StudyStatus } from "../ask/study-status.tsx";
import { useStudy } from "../ask/use-study.ts";
import type { Conditions } from "../conditions.ts";
import type { Desk } from "../desk.ts";
import { ResultView } from "../result/result-view.tsx";

interface WatchProps {
  desk: Desk;
  conditions: Conditions;
  isShown: boolean;
  /** The live answer, if it is of the scenario as it stands. */
  run: RunResult | undefined;
  /** A report's next step. Each new object is taken at once. */
  request: Request | undefined;
  onRequest(request: Request): void;
}

export function Watch({ desk, conditions, isShown, run, request, onRequest }: WatchProps): JSX.Element {
  const { engine, work } = desk;
  const [state, start] = useStudy();
  const [battle, setBattle] = useState<number | undefined>(0);
  const [where, setWhere] = useState<string>();
  const replay = (options: Options): void =>
    start(work, (calling) => engine.call("study", work, ["replay", options], calling));
  const watch = (number = 0): void => replay({ ...conditions, battle: number });
  // After a change, the battle is fought again as soon as it is looked at.
  const seen = useRef<{ work: Work; conditions: Conditions }>(undefined);
  useEffect(() => {
    if (!isShown || (seen.current?.work === work && seen.current.conditions === conditions)) return;
    seen.current = { work, conditions };
    watch(battle);
  }, [isShown, work, conditions]);
  useEffect(() => request && replay(request.options), [request]);
  const shown = state.studied?.result;
  useEffect(() => void (shown?.kind === "replay" && setBattle(shown.battle)), [shown]);

  const submitting = (act: () => void) => (event: Event) => {
    event.preventDefault();
    act();
  };
  const { typical = {}, longest = null } = run?.examples ?? {};
  return (
    <div class="screen watch">
      <div class="row fields">
        {Object.entries(typical).map(([side, example]) => (
          <button
            key={side}
            type="button"
            disabled={example === null}
            onClick={() => run && start(work, (calling) => engine.call("typicalWin", work, [run, side], calling))}
          >
            A typical win for <bdi>{side}</bdi>
          </button>
        ))}
        {longest !== null && (
          <button type="button" onClick={() => watch(longest)}>
            The longest
          </button>
        )}
        <form class="row fields" onSubmit={submitting(() => watch(battle))}>
          <NumberBox label="Battle" min={0} value={battle} onChange={setBattle} />
          <button type="submit">Watch</button>
          <button type="button" onClick={() => watch((battle ?? 0) + 1)}>
            Another
          </button>
        </form>
        <form class="row fields" onSubmit={submitting(() => replay({ ...conditions, where }))}>
          <TextBox label="Find one where" blank="such as: turns > 10" value={where} onChange={setWhere} />
          <button type="submit" disabled={where === undefined}>
            Find
          </button>
        </form>
        {state.running && (
          <button type="button" onClick={state.running.stop}>
            Stop
          </button>
        )}
      </div>
      <StudyStatus desk={desk} state={state} />
      {state.studied && <ResultView desk={desk} {...state.studied} conditions={conditions} onRequest={onRequest} />}
    </div>
  );
}
