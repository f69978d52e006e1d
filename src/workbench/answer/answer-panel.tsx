import type { ComponentChildren, JSX } from "preact";
import type { Work } from "../../library/work.ts";
import { sideColours } from "../../player/colours.ts";
import { plural } from "../../report/text.ts";
import { sidesOf } from "../../report/views/common.ts";
import { grouped } from "../../results/spelling.ts";
import type { Conditions } from "../conditions.ts";
import type { Desk } from "../desk.ts";
import { TooSlow } from "../engine/engine.ts";
import { ProblemText, problemsIn } from "../shell/problems.tsx";
import { OutcomeBar, OutcomeFigures } from "./outcome-bar.tsx";
import type { useAnswer } from "./use-answer.ts";

export type LiveAnswer = ReturnType<typeof useAnswer>;

export function isCurrent({ answer }: LiveAnswer, work: Work | undefined, conditions: Conditions): boolean {
  return answer !== undefined && answer.work === work && answer.conditions === conditions;
}

interface AnswerPanelProps {
  desk?: Desk;
  live: LiveAnswer;
  /** Whether its answer is of the scenario as it stands. */
  isFresh: boolean;
  /** Why the scenario can't be fought, if it can't. */
  obstacle?: ComponentChildren;
  /** More controls, and what goes under the bar. */
  controls?: ComponentChildren;
  children?: ComponentChildren;
}

function battlesText({ answer, progress, stop }: LiveAnswer): string {
  const battles = answer?.result.battles ?? 0;
  const unit = (count: number): string =>
    (answer?.result.scenario.series ?? 1) > 1 ? "series" : plural(count, "battle");
  const fought = `${grouped(battles)} ${unit(battles)}`;
  const total = Math.max(battles, progress?.total ?? 0);
  if (stop) return `Fighting: ${grouped(battles)} of ${grouped(total)} ${unit(total)}`;
  return answer?.result.partial ? `Stopped after ${fought}` : fought;
}

function Headline({ desk, live, isFresh, obstacle }: AnswerPanelProps): JSX.Element {
  const { answer, error, stop } = live;
  const [fault] = error ? problemsIn(error) : [];
  const trouble =
    error instanceof TooSlow
      ? `${error.message} One battle may be very long, or never end.`
      : fault && <ProblemText desk={desk} problem={fault} />;
  if (obstacle || trouble) return <p class="problem">{obstacle || trouble}</p>;
  if (isFresh) return <p class="sentence">{answer?.sentence}</p>;
  return (
    <p class="sentence note">{stop || !live.progress ? "Working it out…" : "Stopped before there was an answer."}</p>
  );
}

/** Who wins, kept in sight on every screen. */
export function AnswerPanel(props: AnswerPanelProps): JSX.Element {
  const { live, isFresh, obstacle, controls, children } = props;
  const result = live.answer?.result;
  const sides = result ? sidesOf(result) : [];
  const isDone = isFresh && !live.stop && !result?.partial;
  return (
    <section class="answer-panel" aria-label="The answer" data-state={isDone ? "done" : isFresh ? "partial" : "stale"}>
      <div class="figures" style={sideColours(sides)}>
        {/* A screen reader is told the final answer, and not each step towards it. */}
        <div class="headline" aria-live="polite" aria-busy={Boolean(live.stop)}>
          <Headline {...props} />
          {/* It holds the old sentence's room, so that the forms below don't jump at each edit. */}
          {!isFresh && <p class="room">{live.answer?.sentence}</p>}
        </div>
        <OutcomeBar sides={sides} metrics={result?.metrics ?? {}} />
        {/* The blank line holds the figures' room, so that nothing moves under the pointer when they come. */}
        {result ? <OutcomeFigures sides={sides} metrics={result.metrics} /> : <div>&nbsp;</div>}
        {children}
      </div>
      <div class="settings">
        <div class="row">
          <span class="note">{isFresh ? battlesText(live) : result && "These figures are of an earlier version."}</span>
          {!obstacle && !isDone && (
            <button type="button" onClick={live.stop ?? live.again}>
              {live.stop ? "Stop" : live.error instanceof TooSlow ? "Wait for it" : "Fight again"}
            </button>
          )}
        </div>
        {controls}
      </div>
    </section>
  );
}
