// A match in progress: the picture and the story on one side, and the person's decision on the other.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Played } from "../../library/match.ts";
import { Cards } from "../../player/cards.tsx";
import { sideColours } from "../../player/colours.ts";
import { Picture } from "../../player/picture.tsx";
import { namesOf, stateAt } from "../../player/state.ts";
import { Name, Told } from "../../player/told.tsx";
import { isDetail } from "../../report/story/scenes.ts";
import { spoken } from "../../results/prose.ts";
import { Chance } from "./chance.tsx";
import { Key } from "./key.tsx";
import { Log } from "./log.tsx";
import { QuestionPanel, shortcutsOf } from "./question.tsx";
import type { MatchInHand, Stop, Table } from "./table.ts";

const MOST_READ_ALOUD = 12;

interface BoardProps {
  table: Table;
  match: MatchInHand;
}

function Ending({ table, match, played }: BoardProps & { played: Played }): JSX.Element {
  const { work, seats } = match;
  const { scenario, ending } = played;
  const { winner, verdict = "", losses = [] } = ending ?? {};
  const title =
    winner === null ? "A draw" : winner === scenario.sides[seats.side]?.name ? "You win" : "The machine wins";
  return (
    <div class="play-ending">
      <h3 tabIndex={-1}>{scenario.series > 1 ? "The series is over" : title}</h3>
      {[verdict, ...losses].map((text) => (
        <p key={text}>
          <Told text={text} names={namesOf(played)} />
        </p>
      ))}
      <div class="row">
        <button type="button" class="primary" onClick={() => table.begin(work, { ...seats, battle: seats.battle + 1 })}>
          Next battle
        </button>
        <button type="button" onClick={() => table.begin(work, seats)}>
          Again, on the same dice
        </button>
      </div>
    </div>
  );
}

function AskedAbout({ table, match, played }: BoardProps & { played: Played }): JSX.Element {
  const left = match.delegated.map(spoken).join(", ");
  return (
    <details class="play-asked">
      <summary>{left === "" ? "You are asked every decision" : `Left to your policy: ${left}`}</summary>
      <fieldset class="row">
        <legend>Ask me about</legend>
        {played.decisions.map(({ name }) => (
          <label key={name}>
            <input
              type="checkbox"
              checked={!match.delegated.includes(name)}
              onChange={({ currentTarget }) => table.setAsked(name, currentTarget.checked)}
            />{" "}
            {spoken(name)}
          </label>
        ))}
      </fieldset>
    </details>
  );
}

/** The picture shows the shots and moves since the last decision, but no more than this turn's and the last's. */
function firstPictured({ played: { events, question }, since }: Stop): number {
  const { turn: last = 0, series } = events.at(-1) ?? {};
  const earliest = question === undefined ? last : last - 1;
  return Math.max(
    since,
    events.findIndex((event) => event.series === series && event.turn >= earliest),
  );
}

function obeyKey(table: Table, event: KeyboardEvent): void {
  const isTyping = event.target instanceof HTMLInputElement && event.target.type === "number";
  if (isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  const question = table.stop?.played.question;
  const picked = question?.answers[shortcutsOf(question).indexOf(event.key)];
  const commands: Record<string, () => void> = {
    h: () => table.askForHint(),
    p: () => table.delegate("decision"),
    t: () => table.delegate("turn"),
    e: () => table.delegate("kind"),
    b: () => table.takeBack(),
  };
  const command = picked ? () => table.answer(picked.answer) : commands[event.key.toLowerCase()];
  if (command === undefined) return;
  event.preventDefault();
  command();
}

export function Board({ table, match }: BoardProps): JSX.Element {
  const stop = table.stop as Stop;
  const { played, since } = stop;
  const { question, scenario, events } = played;
  const state = useMemo(
    () => ({ ...stateAt(played, events.length - 1, firstPictured(stop)), actor: question?.self }),
    [stop],
  );
  const root = useRef<HTMLDivElement>(null);
  const panel = useRef<HTMLElement>(null);

  // The button that was pressed is gone, so the focus goes to the new question, unless the person is elsewhere.
  useLayoutEffect(() => {
    const { activeElement, body } = document;
    if (activeElement === body || activeElement?.closest(".play")) panel.current?.querySelector("h3")?.focus();
  }, [stop]);
  useEffect(() => {
    const element = root.current as HTMLElement;
    const listener = (event: KeyboardEvent): void => obeyKey(table, event);
    element.addEventListener("keydown", listener);
    return () => element.removeEventListener("keydown", listener);
  }, [table]);

  const turn = question && (question.turn === 0 ? "before the first turn" : `turn ${question.turn}`);
  const when = question && scenario.series > 1 ? `${turn} of battle ${question.series} in the series` : turn;
  const news = events.slice(since).filter((event) => !isDetail(event));
  return (
    <div class="play-board" style={sideColours(state.sides)} tabIndex={-1} ref={root}>
      <div class="row play-top">
        <h2>
          You command{" "}
          <span class={`play-side-${match.seats.side}`}>
            <Name name={state.sides[match.seats.side] ?? ""} />
          </span>{" "}
          <small>{[match.seats.variant, `battle ${match.seats.battle}`, when].filter(Boolean).join(", ")}</small>
        </h2>
        <button type="button" aria-keyshortcuts="B" disabled={match.stops.length < 2} onClick={() => table.takeBack()}>
          <Key name="B" /> Take back
        </button>
        <button type="button" onClick={() => table.leave()}>
          New battle
        </button>
      </div>
      <div class="play-picture">
        <Picture state={state} />
      </div>
      <section class="play-panel" aria-label="Your decision" aria-busy={table.isBusy} ref={panel}>
        {question ? (
          <>
            <Chance match={match} />
            <QuestionPanel {...{ table, question, state }} />
            <AskedAbout {...{ table, match, played }} />
          </>
        ) : (
          <Ending {...{ table, match, played }} />
        )}
      </section>
      <Log stop={stop} />
      <div class="play-cards">
        <Cards state={state} />
      </div>
      <p class="for-readers" aria-live="polite">
        {news
          .slice(-MOST_READ_ALOUD)
          .map(({ text }) => text)
          .join(" ")}
      </p>
    </div>
  );
}
