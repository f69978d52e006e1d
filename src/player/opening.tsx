// What a replay says before it is played. With no `onTurn`, it is plain markup that needs no script.
import type { JSX } from "preact";
import { ChanceChart } from "./chance-chart.tsx";
import type { Show } from "./show.ts";
import { namesOf, sidesOf } from "./state.ts";
import { Name, Told } from "./told.tsx";

interface OpeningProps {
  show: Show;
  /** Where the player is: which battle of a series, and how many of its turns have been played. */
  series?: number;
  now?: number;
  onTurn?(turn: number, series: number): void;
}

export function Opening({ show, series = 1, now = 0, onTurn }: OpeningProps): JSX.Element {
  const { verdict, losses = [], turningPoints = [] } = show.opening ?? {};
  const names = namesOf(show);
  const sides = sidesOf(show);
  const isOfThisBattle = (when: { series?: number }): boolean => (when.series ?? 1) === series;
  const chances = (show.chances ?? []).filter(isOfThisBattle);
  const numbered = turningPoints.map((point, i) => ({ ...point, number: i + 1 }));
  return (
    <div class="battle-opening">
      {verdict && (
        <p class="battle-verdict">
          <Told text={verdict} names={names} />
        </p>
      )}
      {show.winners && (
        <fieldset class="battles" aria-label="The battles of the series" disabled={!onTurn}>
          {show.winners.map((side, i) => (
            <button
              key={i}
              type="button"
              class={`side-${side}`}
              aria-pressed={i + 1 === series}
              onClick={() => onTurn?.(0, i + 1)}
            >
              <small>{`Battle ${i + 1}`}</small> <Name name={sides[side] ?? "a draw"} />
            </button>
          ))}
        </fieldset>
      )}
      <div>
        {losses.map((text, side) => (
          <p key={side} class={`losses side-${side}`}>
            <Told text={text} names={names} />
          </p>
        ))}
        {numbered.length > 0 && (
          <ol aria-label="Turning points">
            {numbered.map(({ turn, series: battle, text, number }) => (
              <li key={number}>
                <button type="button" disabled={!onTurn} onClick={() => onTurn?.(turn, battle ?? 1)}>
                  <span class="number-mark">{number}</span>{" "}
                  {battle === undefined ? `Turn ${turn}` : `Battle ${battle}, turn ${turn}`}
                </button>{" "}
                <Told text={text} names={names} />
              </li>
            ))}
          </ol>
        )}
      </div>
      {chances.length > 1 && (
        <ChanceChart
          {...{ chances, sides, now }}
          marks={numbered.filter(isOfThisBattle)}
          onTurn={onTurn && ((turn) => onTurn(turn, series))}
        />
      )}
    </div>
  );
}
