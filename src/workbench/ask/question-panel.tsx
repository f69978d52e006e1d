import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Conditions } from "../conditions.ts";
import type { Desk } from "../desk.ts";
import { ResultView } from "../result/result-view.tsx";
import { NumberBox } from "./fields.tsx";
import type { Known, Question } from "./questions.tsx";
import type { Options, Request } from "./request.ts";
import { StudyStatus } from "./study-status.tsx";
import { useStudy } from "./use-study.ts";

export interface QuestionPanelProps {
  desk: Desk;
  question: Question;
  /** Absent while the scenario has a mistake. */
  known: Known | undefined;
  conditions: Conditions;
  /** How many battles to offer. */
  battles: number | undefined;
  /** A next step to take. Each new object is taken at once. */
  request: Request | undefined;
  onRequest(request: Request): void;
}

const defined = (options: Options): Options =>
  Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));

export function QuestionPanel({
  desk,
  question,
  known,
  conditions,
  battles,
  request,
  onRequest,
}: QuestionPanelProps): JSX.Element {
  const [own, setOwn] = useState<Options>({});
  const [state, start] = useStudy();
  const usual = { ...(known && question.defaults?.(known)), battles: question.sizesItself ? undefined : battles };
  const options: Options = { ...usual, ...own };
  const ask = (asked: Options): void =>
    start(desk.work, (calling) => desk.engine.call("study", desk.work, [question.kind, asked], calling));
  useEffect(() => {
    if (request === undefined) return;
    setOwn(request.options);
    // The step says for itself which variant and play it is of.
    ask(defined({ ...usual, ...request.options }));
  }, [request]);

  const bound = new Set<string>();
  const bind = <Value,>(name: string): { value: Value; onChange(value: Value): void } => {
    bound.add(name);
    return {
      value: options[name] as Value,
      onChange: (value) => setOwn((was) => ({ ...was, [name]: value as Options[string] })),
    };
  };
  const fields = known && question.fields?.({ known, options, bind });
  const battlesBox = (
    <NumberBox label="Battles for each figure" blank="the usual" min={1} {...bind<number | undefined>("battles")} />
  );
  // A next step may bring options that this form has no control for, expert play among them. They must not act unseen.
  const unseen = Object.entries(defined(own)).filter(
    ([name, value]) => known && (!bound.has(name) || (name === "play" && value !== "strong")),
  );
  const obstacle = known
    ? question.obstacle?.(known, options)
    : desk.checked?.problems.length && "Mend the scenario first.";
  const { running, studied } = state;
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    if (running) running.stop();
    else if (known && !obstacle) ask(defined({ ...conditions, ...defined(options) }));
  };
  return (
    <>
      <form class="question" onSubmit={onSubmit} noValidate={running !== undefined}>
        <h2>{question.title}</h2>
        <p>{question.about}</p>
        <div class="row fields">
          {fields}
          {battlesBox}
        </div>
        {unseen.length > 0 && (
          <p class="row note">
            With {unseen.map(([name, value]) => `${name}: ${value}`).join("; ")}
            <button type="button" class="quiet" onClick={() => setOwn({})}>
              Start afresh
            </button>
          </p>
        )}
        <div class="row">
          <button type="submit" class={running ? "" : "primary"} disabled={!running && (!known || Boolean(obstacle))}>
            {running ? "Stop" : "Find out"}
          </button>
          {obstacle ? <span class="note">{obstacle}</span> : null}
        </div>
      </form>
      <StudyStatus desk={desk} state={state} />
      {studied && <ResultView desk={desk} {...studied} conditions={conditions} onRequest={onRequest} />}
    </>
  );
}
