import type { JSX } from "preact";
import { colourOf } from "../../player/colours.ts";
import { rate } from "../../report/figures.ts";
import type { Metrics } from "../../results/results.ts";

interface OutcomeProps {
  sides: readonly string[];
  metrics: Metrics;
}

const percent = (share: number | null | undefined): string => `${100 * (share ?? 0)}%`;

/** Each side's wins from its own end, with draws between. The hatching is the interval round each side's figure. */
export function OutcomeBar({ sides, metrics }: OutcomeProps): JSX.Element {
  return (
    <div class="outcome-bar" aria-hidden="true">
      {sides.map((side, i) => {
        const { value, low, high } = metrics[`win.${side}`] ?? {};
        const end = i === 0 ? "left" : "right";
        return [
          <span key="wins" style={{ [end]: 0, width: percent(value), background: colourOf(i) }} />,
          <span key="doubt" class="doubt" style={{ [end]: percent(low), width: percent((high ?? 0) - (low ?? 0)) }} />,
        ];
      })}
    </div>
  );
}

export function OutcomeFigures({ sides, metrics }: OutcomeProps): JSX.Element {
  const [first, second] = sides.map((side, i) => (
    <span key={side}>
      <bdi style={{ color: colourOf(i) }}>{side}</bdi> <b>{rate(metrics[`win.${side}`]).text}</b>
    </span>
  ));
  return (
    <div class="outcome-figures">
      {first}
      <span class="note">Draws {rate(metrics.draw).text}</span>
      {second}
    </div>
  );
}
