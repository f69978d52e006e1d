import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { BattleState } from "../../player/state.ts";
import { Name, Told } from "../../player/told.tsx";
import type { Answer, Prospect, Question } from "../../results/match.ts";
import { spoken } from "../../results/prose.ts";
import { Key } from "./key.tsx";
import type { Stop, Table } from "./table.ts";
import { percent, range, verdictOn, withNames, wordingOf } from "./words.ts";

/** The key for each answer that has one. An amount's key is the amount itself. */
export function shortcutsOf({ kind, answers }: Question): (string | undefined)[] {
  return answers.map(({ answer }, i) => (kind === "amount" ? "0123456789"[answer] : "1234567890"[i]));
}

interface AnswerProps {
  answer: Answer;
  shortcut: string | undefined;
  question: Question;
  state: BattleState;
  prospect: Prospect | undefined;
  /** Whether a hint has shown that no answer is better. */
  isLeader: boolean;
  onPick(): void;
}

function AnswerButton({ answer, shortcut, question, state, prospect, isLeader, onPick }: AnswerProps): JSX.Element {
  const ship = state.ships[answer.ship ?? -1];
  const ships = state.ships.map(({ name }) => name);
  return (
    <li>
      <button type="button" class={isLeader ? "play-leader" : undefined} aria-keyshortcuts={shortcut} onClick={onPick}>
        <Key name={shortcut} />
        <span class="play-answer">
          <b>
            <Name name={answer.label} />
          </b>{" "}
          {answer.answer === question.proposal && <span class="play-tag">your policy</span>}{" "}
          {answer.about && <small>{withNames(answer.about, question, ships)}</small>}
          {ship && <small>{ship.gauges.map(({ label }) => `${label} ${ship.card.get(label)}`).join(", ")}</small>}
        </span>
        {prospect && (
          <span class="play-odds">
            {prospect.rank === "worse" && <span class="note">worse </span>}
            <b>
              {isLeader && "★ "}
              {percent(prospect.win.value)}
            </b>
            <span class="for-readers"> to win, </span>
            <small>{range(prospect.win)}</small>
            {(prospect.draw.value ?? 0) >= 0.005 && <small>draw {percent(prospect.draw.value)}</small>}
          </span>
        )}
      </button>
    </li>
  );
}

function AnyAmount({
  bounds: [min, max],
  onPick,
}: {
  bounds: [number, number];
  onPick(amount: number): void;
}): JSX.Element {
  const [amount, setAmount] = useState("");
  return (
    <form
      class="row"
      onSubmit={(event) => {
        event.preventDefault();
        onPick(Number(amount));
      }}
    >
      <label>
        Another amount, from {min} to {max}{" "}
        <input
          type="number"
          required
          {...{ min, max }}
          value={amount}
          onInput={({ currentTarget }) => setAmount(currentTarget.value)}
        />
      </label>
      <button type="submit">Answer</button>
    </form>
  );
}

function Hint({ table, question }: { table: Table; question: Question }): JSX.Element {
  const { forecast, progress, failure, isDeeper } = (table.stop as Stop).hint ?? {};
  const isSettled = forecast?.prospects.every(({ rank }) => rank === "best" || rank === "worse");
  const canAsk = progress === undefined && !(forecast && (isSettled || (isDeeper && !failure)));
  return (
    <div class="play-hint">
      <button type="button" aria-keyshortcuts="H" aria-disabled={!canAsk} onClick={() => canAsk && table.askForHint()}>
        <Key name="H" /> {forecast && !isSettled ? "Look harder" : "Hint"}
      </button>
      {progress !== undefined && <progress value={progress} aria-label="Playing out each answer" />}
      <p role="status" class={forecast || failure ? undefined : "note"}>
        {progress === undefined &&
          (failure ??
            (forecast ? verdictOn(forecast, question) : "Plays each answer out, and gives its chance of winning."))}
      </p>
    </div>
  );
}

export function QuestionPanel({
  table,
  question,
  state,
}: {
  table: Table;
  question: Question;
  state: BattleState;
}): JSX.Element {
  const { answers, bounds, decision, round, step } = question;
  const ships = state.ships.map(({ name }) => name);
  const { prompt, context } = wordingOf(question, ships);
  const prospects = table.stop?.hint?.forecast?.prospects ?? [];
  const leaders = prospects.filter(({ rank }) => rank !== "worse");
  const isClear = leaders.length < prospects.length && leaders.every(({ rank }) => rank !== "rival");
  const isShort = question.kind === "ranking" || answers.every(({ about, ship }) => (about ?? ship) === undefined);
  return (
    <>
      <h3 tabIndex={-1}>
        <Told text={prompt} names={ships} />
      </h3>
      {context && (
        <p class="play-context">
          <Told text={context} names={ships} />
        </p>
      )}
      <ol class={isShort ? "play-answers play-short" : "play-answers"} key={`${round} ${step}`}>
        {answers.map((answer, i) => (
          <AnswerButton
            key={answer.answer}
            {...{ answer, question, state }}
            shortcut={shortcutsOf(question)[i]}
            prospect={prospects.find((one) => one.answer === answer.answer)}
            isLeader={isClear && leaders.some((one) => one.answer === answer.answer)}
            onPick={() => table.answer(answer.answer)}
          />
        ))}
      </ol>
      {bounds && bounds[1] - bounds[0] >= answers.length && (
        <AnyAmount key={`amount ${round} ${step}`} bounds={bounds} onPick={(amount) => table.answer(amount)} />
      )}
      <div class="play-help">
        <Hint table={table} question={question} />
        <fieldset class="row play-delegate">
          <legend>Let my policy answer</legend>
          <button type="button" aria-keyshortcuts="P" onClick={() => table.delegate("decision")}>
            <Key name="P" /> This one
          </button>
          <button type="button" aria-keyshortcuts="T" onClick={() => table.delegate("turn")}>
            <Key name="T" /> This turn
          </button>
          <button type="button" aria-keyshortcuts="E" onClick={() => table.delegate("kind")}>
            <Key name="E" /> Every “{spoken(decision)}”
          </button>
          <button type="button" onClick={() => table.delegate("battle")}>
            To the end
          </button>
        </fieldset>
      </div>
    </>
  );
}
