import type { JSX } from "preact";
import type { Dial } from "./dials.ts";
import { type FieldProps, Labelled, Menu, NumberBox, TextBox } from "./fields.tsx";

const OTHER = "other";

/** As `--vary` takes it. */
export function varyText({ path, from, to, step }: Pick<Dial, "path" | "from" | "to" | "step">): string {
  return `${path}=${from}..${to}${step === 1 ? "" : `:${step}`}`;
}

/** A value of the scenario and a range for it, from menus. What the menus can't show is typed. */
export function DialField({
  label,
  value,
  onChange,
  dials,
  none,
}: FieldProps<string | undefined> & { dials: readonly Dial[]; none?: string }): JSX.Element {
  const [, path, from = "", to = "", step = "1"] = /^(.*)=(.*)\.\.(.*?)(?::(\d+))?$/.exec(value ?? "") ?? [];
  const dial = dials.find((known) => known.path === path);
  const setRange = (change: Partial<Dial>): void =>
    onChange(varyText({ path: path ?? "", from, to, step: Number(step), ...change }));
  const choose = (chosen: string): void => {
    const next = dials.find((known) => known.path === chosen);
    onChange(next ? varyText(next) : chosen === OTHER ? "" : undefined);
  };
  const end = (name: "from" | "to", text: string, title: string): JSX.Element =>
    dial?.words ? (
      <Menu label={title} value={text} among={dial.words} onChange={(word) => setRange({ [name]: word })} />
    ) : (
      <NumberBox
        label={title}
        value={text === "" ? undefined : Number(text)}
        onChange={(number) => setRange({ [name]: `${number ?? ""}` })}
      />
    );
  return (
    <fieldset class="row dial" aria-label={label}>
      <Labelled label={label}>
        <select
          value={dial?.path ?? (value === undefined ? "" : OTHER)}
          onChange={({ currentTarget }) => choose(currentTarget.value)}
        >
          {none && <option value="">{none}</option>}
          {[...new Set(dials.map(({ group }) => group))].map((group) => (
            <optgroup key={group} label={group}>
              {dials
                .filter((known) => known.group === group)
                .map((known) => (
                  <option key={known.path} value={known.path}>
                    {known.label} (now {known.now})
                  </option>
                ))}
            </optgroup>
          ))}
          <option value={OTHER}>Something else…</option>
        </select>
      </Labelled>
      {dial && end("from", from, "From")}
      {dial && end("to", to, "To")}
      {dial && !dial.words && (
        <NumberBox label="In steps of" min={1} value={Number(step)} onChange={(by = 1) => setRange({ step: by })} />
      )}
      {!dial && value !== undefined && (
        <TextBox
          label="Path and values"
          blank="Hawk.guns=Fair..Superb"
          value={value}
          onChange={(text = "") => onChange(text)}
        />
      )}
    </fieldset>
  );
}
