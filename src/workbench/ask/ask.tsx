import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Conditions } from "../conditions.ts";
import type { Desk } from "../desk.ts";
import { useCall } from "../engine/use-call.ts";
import { QuestionPanel } from "./question-panel.tsx";
import { QUESTIONS, type QuestionName, questionFor } from "./questions.tsx";
import type { Request } from "./request.ts";

/** A question fights several figures, so each is offered as many battles as take about this long. */
const SECONDS_FOR_EACH_FIGURE = 1.5;
const FEWEST_BATTLES = 1000;

interface AskProps {
  desk: Desk;
  conditions: Conditions;
  /** Battles a second, as the live answer has found. */
  pace: number | undefined;
  request: Request | undefined;
  onRequest(request: Request): void;
}

/** A power of ten, so that the offer holds still as the pace wavers. It is never more than the scenario's own. */
function battlesToOffer(pace: number | undefined, own: number): number {
  const affordable = 10 ** Math.round(Math.log10((pace ?? 1) * SECONDS_FOR_EACH_FIGURE));
  return Math.min(own, Math.max(FEWEST_BATTLES, affordable));
}

export function Ask({ desk, conditions, pace, request, onRequest }: AskProps): JSX.Element {
  const asked = request && questionFor(request);
  const [chosen, choose] = useState<QuestionName>(asked ?? "compare");
  useEffect(() => asked && choose(asked), [request]);
  const seen = useRef(new Set<QuestionName>()).current.add(chosen);
  const { outline, work } = desk.checked ?? {};
  const { value: choices } = useCall(desk.engine, "choices", outline && work, [conditions]);
  const known = outline && choices && { ...outline, ...choices };
  const names = Object.keys(QUESTIONS) as QuestionName[];
  return (
    <div class="ask">
      <nav aria-label="Questions">
        {names.map((name) => (
          <button key={name} type="button" aria-current={name === chosen} onClick={() => choose(name)}>
            {QUESTIONS[name].title}
          </button>
        ))}
      </nav>
      {[...seen].map((name) => (
        <div key={name} hidden={name !== chosen}>
          <QuestionPanel
            desk={desk}
            question={QUESTIONS[name]}
            known={known}
            conditions={conditions}
            battles={outline && battlesToOffer(pace, outline.battles)}
            request={name === asked ? request : undefined}
            onRequest={onRequest}
          />
        </div>
      ))}
    </div>
  );
}
