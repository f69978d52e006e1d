import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { labelOf, useForm } from "../form.ts";
import type { Slot } from "../model/draft.ts";
import { pathKey, startsWith } from "../model/layers.ts";
import { isNone, isSingle } from "../model/shapes.ts";
import type { FieldInfo } from "../worker/description.ts";
import { inline } from "../yaml/spell.ts";
import type { Path, Tree } from "../yaml/tree.ts";
import { IconButton, type Labelled } from "./inputs.tsx";
import { ValueInput } from "./value-input.tsx";

/** The messages for what is written at a path, but for those that are shown further in, at the paths in `except`. */
function useProblems(path: Path, except: readonly Path[] = []): string[] {
  const found = useForm().problems.filter(
    (one) => startsWith(one.path, path) && !except.some((inner) => startsWith(one.path, inner)),
  );
  return [...new Set(found.map(({ message }) => message))];
}

export function Problems({ path, except }: { path: Path; except?: readonly Path[] }): JSX.Element {
  return (
    <>
      {useProblems(path, except).map((message) => (
        <p key={message} class="problem">
          {message}
        </p>
      ))}
    </>
  );
}

function inheritedWords({ inherited }: Slot): string | undefined {
  return (
    inherited &&
    `${typeof inherited.value === "string" ? `${inline(inherited.value)}, as` : "what it is"} in ${inherited.from}`
  );
}

export function Reset({ slot, label }: { slot: Slot; label: string }): JSX.Element | null {
  const { change } = useForm();
  const words = inheritedWords(slot);
  if (!slot.isOwn) return null;
  return (
    <IconButton
      icon="reset"
      label={words ? `Put ${label} back to ${words}` : `Clear ${label}`}
      onClick={() => change((pen) => pen.reset(slot))}
    />
  );
}

interface FrameProps {
  slot: Slot;
  label: string;
  about: string;
  isWide?: boolean;
  /** In place of the button that resets it. */
  action?: ComponentChildren;
  children(labelled: Labelled): ComponentChildren;
}

/** A control with its label and help. It shows whether its value is inherited, and can go back to that. */
export function Frame({ slot, label, about, isWide, action, children }: FrameProps): JSX.Element {
  const id = useId();
  const problems = useProblems(slot.path);
  const rule = useForm().draft.overruledBy(slot.path);
  const from = slot.isOwn || slot.inherited?.from === "the game" ? undefined : slot.inherited?.from;
  return (
    <div class={`field ${slot.isOwn ? "own" : "inherited"}${isWide ? " wide" : ""}`}>
      <label for={id}>{label}</label>
      <div class="control">
        {children({ id, label, describedBy: `${id}-help`, isInvalid: problems.length > 0 })}
        {action ?? <Reset slot={slot} label={label} />}
      </div>
      <p class="help" id={`${id}-help`}>
        {about} {from && <i>From {from}.</i>}
      </p>
      {rule && <p class="warning">While the house rule {rule} is on, it sets this or a part of it.</p>}
      <Problems path={slot.path} />
    </div>
  );
}

interface FieldProps {
  slot: Slot;
  info: FieldInfo;
  label?: string;
  /** Writes a value, or takes it out, where the slot's path can't be written by itself. */
  write?: (value: Tree | undefined) => void;
}

export function Field({ slot, info: { name, about, shape }, label = labelOf(name), write }: FieldProps): JSX.Element {
  const { change } = useForm();
  const onChange = (given: Tree | undefined): void => {
    const isInherited = !isNone(slot.inherited?.value);
    const nothing = shape.kind === "optional" ? "none" : shape.kind === "list" ? [] : undefined;
    const value = given ?? (isInherited ? nothing : undefined);
    if (write) write(value);
    else if (value !== undefined) change((pen) => pen.fill(slot, value), pathKey(slot.path));
    else if (slot.isOwn) change((pen) => pen.reset(slot));
  };
  const action = write && slot.isOwn && (
    <IconButton icon="reset" label={`Put ${label} back to its default`} onClick={() => write(undefined)} />
  );
  const isWide =
    slot.value instanceof Map || (Array.isArray(slot.value) && !slot.value.every((item) => typeof item === "string"));
  return (
    <Frame slot={slot} label={label} about={about} isWide={isWide && !isSingle(shape)} action={action}>
      {(labelled) => <ValueInput {...labelled} shape={shape} value={slot.value} onChange={onChange} />}
    </Frame>
  );
}
