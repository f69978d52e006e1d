// The plainest controls. Each shows a value of the file, and keeps nothing but what is being typed.
import type { JSX, TargetedEvent } from "preact";
import { useState } from "preact/hooks";
import { findWord } from "../../../results/spelling.ts";
import { tidy } from "../yaml/tree.ts";

export interface Labelled {
  /** What a screen reader calls it. */
  label: string;
  id?: string;
  describedBy?: string;
  isInvalid?: boolean;
  focusKey?: string;
}

export function attributesOf({ label, id, describedBy, isInvalid, focusKey }: Labelled): object {
  return {
    id,
    "aria-label": label,
    "aria-describedby": describedBy,
    "aria-invalid": isInvalid || undefined,
    "data-focus": focusKey,
  };
}

interface TextProps extends Labelled {
  value: string;
  /** Called at each keystroke. A box that has been emptied gives "" only when it is left. */
  onChange(value: string): void;
  placeholder?: string;
  class?: string;
  lines?: number;
  /** Calls `onChange` only when typing is over, where a half-typed value would do harm. */
  waits?: boolean;
  /** With these it takes a number, unless it holds something else, such as a param's name. */
  number?: { min?: number; max?: number; step?: "any" };
}

export function TextInput(props: TextProps): JSX.Element {
  const { value, onChange, lines, number, waits } = props;
  // What is typed is shown as typed, until the value changes by other means, such as Undo.
  const [typed, setTyped] = useState<{ text: string; meant: string; isNumber: boolean }>();
  const typing = typed?.meant === value ? typed : undefined;
  const isNumber = typing?.isNumber ?? (number !== undefined && /^(-?\d+(\.\d+)?)?$/.test(value));
  const text = typing?.text ?? value;
  const finish = (): void => {
    const meant = typing && tidy(typing.text);
    if (meant !== undefined && meant !== value && (waits || meant === "")) onChange(meant);
    setTyped(undefined);
  };
  const common = {
    ...attributesOf(props),
    value: text,
    placeholder: props.placeholder,
    class: props.class,
    onBlur: finish,
    onKeyDown(event: KeyboardEvent): void {
      if (event.key !== "Enter" || (lines !== undefined && !waits)) return;
      event.preventDefault();
      finish();
    },
    onInput(event: TargetedEvent<HTMLInputElement | HTMLTextAreaElement>): void {
      const { currentTarget } = event;
      const meant = tidy(currentTarget.value);
      // The arrows of a number's box type nothing, and count at once.
      const isTaken =
        meant !== "" &&
        !(
          waits &&
          (event as Partial<InputEvent>).inputType?.match(/^(insertText|insertFrom|insertComp|insertLine|delete)/)
        );
      setTyped({ text: currentTarget.value, meant: isTaken ? meant : value, isNumber });
      if (isTaken && meant !== value) onChange(meant);
    },
  };
  if (lines !== undefined) return <textarea {...common} rows={lines} />;

  const style = { "--characters": (text || props.placeholder || "").length };
  return isNumber ? (
    <input {...common} {...number} type="number" style={style} />
  ) : (
    <input {...common} type="text" style={style} spellcheck={false} autocomplete="off" />
  );
}

/** A name takes effect when it is finished, since a half-typed one might be another's. */
export function NameInput(props: Labelled & { value: string; onChange(name: string): void }): JSX.Element {
  const { value, onChange } = props;
  const [typed, setTyped] = useState<string>();
  const finish = (): void => {
    if (typed !== undefined && tidy(typed) !== value) onChange(tidy(typed));
    setTyped(undefined);
  };
  return (
    <input
      {...attributesOf(props)}
      type="text"
      class="name"
      value={typed ?? value}
      style={{ "--characters": (typed ?? value).length }}
      spellcheck={false}
      autocomplete="off"
      onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      onBlur={finish}
      onKeyDown={({ key }) => (key === "Enter" ? finish() : key === "Escape" && setTyped(undefined))}
    />
  );
}

export interface Choice {
  value: string;
  /** By default, the value. */
  words?: string;
  about?: string;
  group?: string;
}

export function choicesOf(words: readonly string[]): Choice[] {
  return words.map((value) => ({ value }));
}

/** A value that is none of the choices is shown too, as it is written. */
export function Select(
  props: Labelled & { value: string; choices: readonly Choice[]; onChange(value: string): void },
): JSX.Element {
  const { choices, onChange } = props;
  const known = findWord(
    props.value,
    choices.map(({ value }) => value),
  );
  const all = known === undefined ? [{ value: props.value }, ...choices] : choices;
  const optionsIn = (group: string | undefined): JSX.Element[] =>
    all
      .filter((choice: Choice) => choice.group === group)
      .map(({ value, words, about }: Choice) => (
        <option key={value} value={value} title={about}>
          {words ?? value}
        </option>
      ));
  return (
    <select
      {...attributesOf(props)}
      value={known ?? props.value}
      onChange={({ currentTarget }) => onChange(currentTarget.value)}
    >
      {optionsIn(undefined)}
      {[...new Set(choices.flatMap(({ group }) => group ?? []))].map((group) => (
        <optgroup key={group} label={group}>
          {optionsIn(group)}
        </optgroup>
      ))}
    </select>
  );
}

const ICONS = {
  remove: "M4 4l8 8M12 4l-8 8",
  reset: "M3.5 6.5h6a3.2 3.2 0 0 1 0 6.4H6M6.5 3.3L3.3 6.5l3.2 3.2",
  up: "M8 13V3M4 7l4-4l4 4",
  down: "M8 3v10M4 9l4 4l4-4",
  copy: "M6 6h7.5v7.5H6zM3 10V3h7",
  unfold: "M6 3.5L10.5 8L6 12.5",
};

interface IconButtonProps {
  icon: keyof typeof ICONS;
  label: string;
  onClick(): void;
  disabled?: boolean;
  isExpanded?: boolean;
  focusKey?: string;
}

export function IconButton({ icon, label, onClick, disabled, isExpanded, focusKey }: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={`icon ${icon}`}
      aria-label={label}
      title={label}
      aria-expanded={isExpanded}
      data-focus={focusKey}
      disabled={disabled}
      onClick={onClick}
    >
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
}

export function AddButton({
  onClick,
  children,
  label,
}: {
  onClick(): void;
  children: string;
  label?: string;
}): JSX.Element {
  return (
    <button type="button" class="quiet add" aria-label={label} onClick={onClick}>
      {children}
    </button>
  );
}
