// The controls of a question. Each shows one of its options, and gives a new value for it.
import type { ComponentChildren, JSX } from "preact";

export interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

export function Labelled({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is among the children.
    <label class="labelled">
      <span>{label}</span>
      {children}
    </label>
  );
}

export function Menu({
  label,
  value,
  onChange,
  among,
}: FieldProps<string> & { among: readonly string[] }): JSX.Element {
  return (
    <Labelled label={label}>
      <select value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {(among.includes(value) ? among : [value, ...among]).map((name) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </select>
    </Labelled>
  );
}

/** Left blank, it gives nothing, and `blank` says what that means. */
export function TextBox({
  label,
  value,
  onChange,
  blank,
}: FieldProps<string | undefined> & { blank?: string }): JSX.Element {
  return (
    <Labelled label={label}>
      <input
        class="wide"
        spellcheck={false}
        value={value ?? ""}
        placeholder={blank}
        onInput={({ currentTarget }) => onChange(currentTarget.value || undefined)}
      />
    </Labelled>
  );
}

/** A whole number. The browser refuses to send a form while one holds anything else. */
export function NumberBox({
  label,
  value,
  onChange,
  blank,
  min,
}: FieldProps<number | undefined> & { blank?: string; min?: number }): JSX.Element {
  return (
    <Labelled label={label}>
      <input
        type="number"
        min={min}
        required={blank === undefined}
        placeholder={blank}
        value={value ?? ""}
        onChange={({ currentTarget: { value: text } }) => onChange(text === "" ? undefined : Number(text))}
      />
    </Labelled>
  );
}

export function Tick({ label, value, onChange }: FieldProps<boolean>): JSX.Element {
  return (
    <label class="tick">
      <input type="checkbox" checked={value} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
      <bdi>{label}</bdi>
    </label>
  );
}

export function Ticks({
  label,
  value,
  onChange,
  among,
}: FieldProps<readonly string[]> & { among: readonly string[] }): JSX.Element {
  // A ticked name that the scenario has since lost is still asked about, so it must be there to untick.
  const all = [...new Set([...among, ...value])];
  return (
    <fieldset class="ticks">
      <legend>{label}</legend>
      {all.map((name) => (
        <Tick
          key={name}
          label={name}
          value={value.includes(name)}
          onChange={(isOn) => onChange(all.filter((other) => (other === name ? isOn : value.includes(other))))}
        />
      ))}
    </fieldset>
  );
}
