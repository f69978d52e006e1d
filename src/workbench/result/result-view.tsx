import type { JSX } from "preact";
import { isSameWork, type Work } from "../../library/work.ts";
import { Player } from "../../player/player.tsx";
import { optionsOf } from "../../report/next/commands.ts";
import type { NextStep } from "../../report/page.ts";
import type { Result } from "../../results/results.ts";
import { QUESTIONS, questionFor } from "../ask/questions.tsx";
import type { Request } from "../ask/request.ts";
import { type Conditions, conditionsText } from "../conditions.ts";
import type { Desk } from "../desk.ts";
import { Problems, problemsIn } from "../shell/problems.tsx";
import { Adopt } from "./adopt.tsx";
import { Exports } from "./exports.tsx";
import { ReportBody, useView } from "./report-body.tsx";

interface ResultViewProps {
  desk: Desk;
  result: Result;
  /** What it is of. */
  work: Work;
  /** Those of the live answer, which need not be the result's. */
  conditions: Conditions;
  onRequest(request: Request): void;
}

function labelOf(request: Request): string {
  const question = questionFor(request);
  if (question !== undefined) return QUESTIONS[question].title;
  return request.kind === "replay" ? "Watch it" : "Save the sheet for the table";
}

function NextSteps({
  steps,
  onRequest,
}: { steps: readonly NextStep[] } & Pick<ResultViewProps, "onRequest">): JSX.Element {
  return (
    <section class="next">
      <h2>What to do next</h2>
      <ul>
        {steps.map(({ advice, command }) => (
          <li key={advice}>
            <p>{advice}</p>
            {command && (
              <button type="button" onClick={() => onRequest({ ...command })}>
                {labelOf(command)}
              </button>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** A study's result, as the command's page would show it, with each next step as a button. */
export function ResultView({ desk, result, work, conditions, onRequest }: ResultViewProps): JSX.Element {
  const { view, error } = useView(desk.engine, result, work);
  const isFresh = isSameWork(work, desk.work);
  const [fought, chosen] = [conditionsText(optionsOf(result)), conditionsText(conditions)];
  return (
    <div class="result" aria-busy={!view && !error}>
      {!isFresh && <p class="warning">This is of an earlier version of the scenario.</p>}
      {fought !== chosen && (
        <p class="warning">
          This was fought {fought}. The answer at the top of the page is fought {chosen}.
        </p>
      )}
      {result.kind === "replay" && <Player replay={result} />}
      <Exports engine={desk.engine} result={result} work={work}>
        {isFresh && view?.findings && <Adopt desk={desk} findings={view.findings} />}
      </Exports>
      {error && <Problems problems={problemsIn(error)} />}
      {!view && !error && <p class="note">Drawing the report…</p>}
      {view && result.kind !== "replay" && <ReportBody html={view.html} />}
      {view && isFresh && view.next.length > 0 && <NextSteps steps={view.next} onRequest={onRequest} />}
    </div>
  );
}
