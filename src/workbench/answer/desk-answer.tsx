import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { isSameWork } from "../../library/work.ts";
import { plural } from "../../report/text.ts";
import { sidesOf } from "../../report/views/common.ts";
import type { RunResult } from "../../results/results.ts";
import { type Conditions, conditionsText } from "../conditions.ts";
import type { Desk } from "../desk.ts";
import { ProblemText } from "../shell/problems.tsx";
import type { Pin } from "../state/drafts.ts";
import { AnswerPanel, isCurrent, type LiveAnswer } from "./answer-panel.tsx";
import { movesSince, pinnedNames, pinOf } from "./moved.ts";
import { OutcomeBar } from "./outcome-bar.tsx";

interface DeskAnswerProps {
  desk: Desk;
  live: LiveAnswer;
  conditions: Conditions;
  onConditions(conditions: Conditions): void;
  pin: Pin | undefined;
  onPin(pin: Pin | undefined): void;
}

function ConditionMenus({ desk, conditions, onConditions }: DeskAnswerProps): JSX.Element {
  const { variants = [], policies = [] } = desk.checked?.outline ?? {};
  const choose = (name: keyof Conditions) => (event: Event) =>
    onConditions({ ...conditions, [name]: (event.currentTarget as HTMLSelectElement).value || undefined });
  return (
    <>
      {variants.length > 0 && (
        <select aria-label="Variant" value={conditions.variant ?? ""} onChange={choose("variant")}>
          <option value="">No variant</option>
          {variants.map((name) => (
            <option key={name} value={name}>
              Variant: {name}
            </option>
          ))}
        </select>
      )}
      {policies.includes("expert") && (
        <select aria-label="Players" value={conditions.play ?? ""} onChange={choose("play")}>
          <option value="">Played as written</option>
          <option value="expert">Experts where no policy is named</option>
        </select>
      )}
    </>
  );
}

interface SincePinProps {
  pin: Pin;
  result: RunResult;
  conditions: Conditions;
  isSame: boolean;
}

function SincePin({ pin, result, conditions, isSame }: SincePinProps): JSX.Element {
  const sides = sidesOf(result);
  const moves = movesSince(pin, result);
  const fought = conditionsText(pin.conditions);
  const thePin = fought === conditionsText(conditions) ? "the pin" : `the pin, which was fought ${fought}`;
  return (
    <div class="since-pin">
      <OutcomeBar sides={pinnedNames(pin, sides)} metrics={pin.metrics} />
      {isSame ? (
        <p class="note">This is the pinned version. Change something to see how the answer moves.</p>
      ) : (
        <p>
          <span class="note">
            {moves.some(({ isClear }) => isClear) ? "Since" : "No clear change since"} {thePin}:
          </span>
          {moves.map(({ label, text, isClear }) => (
            <span key={label} class={isClear ? "clear" : "note"}>
              <bdi>{label}</bdi> {text}
            </span>
          ))}
        </p>
      )}
    </div>
  );
}

/** The answer for the work in hand, with how it is fought and how it has moved since the pin. */
export function DeskAnswer(props: DeskAnswerProps): JSX.Element {
  const { desk, live, conditions, onConditions, pin, onPin } = props;
  const isFresh = isCurrent(live, desk.work, conditions);
  const result = isFresh ? live.answer?.result : undefined;
  const [problem, ...others] = desk.checked?.problems ?? [];
  const isSame =
    pin !== undefined &&
    isSameWork(pin.work, desk.work) &&
    conditionsText(pin.conditions) === conditionsText(conditions);
  // A pin that was made in mid-run sharpens with the run.
  useEffect(() => {
    if (isSame && result && result.battles > pin.battles) onPin(pinOf(result, desk.work, conditions));
  }, [result]);
  const goBack = ({ work, conditions: then }: Pin): void => {
    desk.change(work);
    onConditions(then);
  };
  const controls = (
    <>
      <div class="row">
        <ConditionMenus {...props} />
      </div>
      <div class="row">
        {!isSame && (
          <button
            type="button"
            disabled={!result}
            onClick={() => result && onPin(pinOf(result, desk.work, conditions))}
          >
            {pin ? "Pin this instead" : "Pin this version"}
          </button>
        )}
        {pin && !isSame && (
          <button type="button" onClick={() => goBack(pin)}>
            Go back to the pin
          </button>
        )}
        {pin && (
          <button type="button" onClick={() => onPin(undefined)}>
            Unpin
          </button>
        )}
      </div>
    </>
  );
  const obstacle = problem && (
    <>
      <ProblemText desk={desk} problem={problem} />
      {others.length > 0 && ` (and ${others.length} more ${plural(others.length, "problem")})`}
    </>
  );
  return (
    <AnswerPanel desk={desk} live={live} isFresh={isFresh} obstacle={obstacle} controls={controls}>
      {pin && live.answer && <SincePin pin={pin} conditions={conditions} result={live.answer.result} isSame={isSame} />}
    </AnswerPanel>
  );
}
