import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { LiveAnswer } from "../answer/answer-panel.tsx";
import type { Request } from "../ask/request.ts";
import type { Conditions } from "../conditions.ts";
import type { Desk } from "../desk.ts";
import { ResultView } from "./result-view.tsx";

/** While the battles go on, the report is drawn again only when there are this many times as many, so that it can be read. */
const GROWTH = 10;

interface ReportScreenProps {
  desk: Desk;
  live: LiveAnswer;
  conditions: Conditions;
  isShown: boolean;
  onRequest(request: Request): void;
}

/** The live answer in full. */
export function ReportScreen({
  desk,
  live: { answer, stop },
  conditions,
  isShown,
  onRequest,
}: ReportScreenProps): JSX.Element {
  const held = useRef<typeof answer>(undefined);
  const was = held.current;
  const isSameRun = was !== undefined && was.work === answer?.work && was.conditions === answer.conditions;
  if (!isShown) held.current = undefined;
  else if (!isSameRun || !stop || answer.result.battles >= GROWTH * was.result.battles) held.current = answer;
  const shown = held.current;
  return (
    <div class="screen">
      {shown?.result.partial && stop && (
        <p class="note">The battles are still going on. This report is of those so far.</p>
      )}
      {shown ? (
        <ResultView desk={desk} result={shown.result} work={shown.work} conditions={conditions} onRequest={onRequest} />
      ) : (
        <p class="note">There is no answer yet.</p>
      )}
    </div>
  );
}
