import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Seating } from "../../library/match.ts";
import { Name } from "../../player/told.tsx";
import { LIMITS } from "../../results/limits.ts";
import type { Seats } from "../../results/match.ts";

const MOST_SHIPS_NAMED = 5;

interface PolicyProps {
  label: string;
  seating: Seating;
  side: number;
  policy: string | null;
  onChange(policy: string | null): void;
}

function PolicyField({ label, seating, side, policy, onChange }: PolicyProps): JSX.Element {
  const written = seating.sides[side]?.written;
  const about = seating.policies.find(({ name }) => name === (policy ?? written))?.about;
  return (
    <div class="play-field">
      <label>
        {label}
        <select value={policy ?? ""} onChange={({ currentTarget }) => onChange(currentTarget.value || null)}>
          <option value="">{`as in the scenario (${written})`}</option>
          {seating.policies.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </label>
      <p class="note">{about}</p>
    </div>
  );
}

interface SeatFormProps {
  seating: Seating;
  /** The seats of the match before. */
  last: Seats | undefined;
  onStart(seats: Seats): void;
}

export function SeatForm({ seating, last, onStart }: SeatFormProps): JSX.Element {
  const [side, setSide] = useState(last?.side ?? 0);
  const [battle, setBattle] = useState(String(last === undefined ? 0 : last.battle + 1));
  const [chosen, setChosen] = useState<readonly (string | null | undefined)[]>(last?.policies ?? []);
  // A choice lapses if an edit takes its policy away.
  const policyOf = (i: number): string | null =>
    chosen[i] === null || seating.policies.some(({ name }) => name === chosen[i])
      ? (chosen[i] ?? null)
      : (seating.sides[i]?.usual ?? null);
  const field = (label: string, i: number): JSX.Element => (
    <PolicyField
      {...{ label, seating }}
      side={i}
      policy={policyOf(i)}
      onChange={(policy) => setChosen(i === 0 ? [policy, chosen[1]] : [chosen[0], policy])}
    />
  );
  return (
    <form
      class="play-seats"
      onSubmit={(event) => {
        event.preventDefault();
        onStart({ side, battle: Number(battle), policies: [policyOf(0), policyOf(1)] });
      }}
    >
      <h2>Play a battle against the machine</h2>
      <p>You make one side's decisions, and the machine rolls the dice and plays the other.</p>
      <fieldset>
        <legend>Your side</legend>
        {seating.sides.map(({ name, ships }, i) => (
          <label key={name} class={`play-side play-side-${i}`}>
            <input type="radio" name="play-side" checked={side === i} onChange={() => setSide(i)} />
            <b>
              <Name name={name} />
            </b>
            <span class="note">{ships.length > MOST_SHIPS_NAMED ? `${ships.length} ships` : ships.join(", ")}</span>
          </label>
        ))}
      </fieldset>
      {field("The machine plays as", 1 - side)}
      {field("Your policy, which answers what you leave to it", side)}
      <div class="play-field">
        <label>
          Battle number
          <input
            type="number"
            required
            min={0}
            max={LIMITS.battles}
            value={battle}
            onInput={({ currentTarget }) => setBattle(currentTarget.value)}
          />
        </label>
        <p class="note">Each number has its own dice.</p>
      </div>
      <button type="submit" class="primary">
        Start the battle
      </button>
    </form>
  );
}
