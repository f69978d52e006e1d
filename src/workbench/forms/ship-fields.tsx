// All that can be said of a ship, a class or one copy of a ship. What a roster needs comes first.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Field, Problems, Reset } from "./controls/field.tsx";
import { Fold } from "./controls/fold.tsx";
import { AddButton, IconButton, TextInput } from "./controls/inputs.tsx";
import { labelOf, useForm } from "./form.ts";
import type { Slot } from "./model/draft.ts";
import { freeName, partNames } from "./model/fleets.ts";
import { pathKey } from "./model/layers.ts";
import { isNone } from "./model/shapes.ts";
import { PolicyChoice } from "./policy-choice.tsx";
import type { FieldInfo, PartInfo } from "./worker/description.ts";
import { inline } from "./yaml/spell.ts";
import { entriesOf, get, itemsOf, mapOf, type Path, put, type Tree, textOf } from "./yaml/tree.ts";

const LONGEST_FIGURE = 30;

/** Parts are written as a list, or as a map by their names. */
function partsIn(value: Tree | undefined): Tree[] {
  return value instanceof Map
    ? [...value].map(([name, part]) => new Map([["name", name], ...entriesOf(part)]))
    : itemsOf(value);
}

function countOf(parts: readonly Tree[]): string {
  const total = parts.reduce<number>((sum, part) => sum + Number(textOf(part, "count") ?? 1), 0);
  return Number.isNaN(total) ? "some" : total === 0 ? "none" : `${total}`;
}

function figureOf(value: Tree | undefined): string {
  const text = textOf(value) ?? inline(value ?? null).replace(/^[{[] ?| ?[}\]]$/g, "");
  return text.length > LONGEST_FIGURE ? "its own" : text;
}

function Summary({ figures }: { figures: readonly { name: string; text: string; isOwn: boolean }[] }): JSX.Element {
  return (
    <p class="summary">
      {figures.map(({ name, text, isOwn }) => (
        <span key={name} class={isOwn ? "own" : undefined}>
          {labelOf(name)} <b>{text}</b>
        </span>
      ))}
    </p>
  );
}

interface PartProps {
  part: Tree;
  index: number;
  /** Of the whole list. */
  slot: Slot;
  info: PartInfo;
  isOpen: boolean;
  onToggle(): void;
  /** Undefined removes it. */
  onChange(part: Tree | undefined, group?: string): void;
}

function Part({ part, index, slot, info, isOpen, onToggle, onChange }: PartProps): JSX.Element {
  const path = [...slot.path, index];
  const name = textOf(part, "name");
  const title = name ?? `${labelOf(info.one)} ${index + 1}`;
  const set = (key: string, value: Tree | undefined): void =>
    onChange(put(part, [key], value), pathKey([...path, key]));
  const slotOf = ({ name: key, usual }: FieldInfo): Slot => ({
    path: [...path, key],
    value: get(part, key) ?? usual,
    isOwn: slot.isOwn && get(part, key) !== undefined,
    inherited: undefined,
    outcome: (value) => value,
  });
  const said = info.fields.filter((field, i) => i === 0 || get(part, field.name) !== undefined);
  return (
    <fieldset class="part" aria-label={title}>
      <div class="heading">
        <IconButton icon="unfold" label={`Details of ${title}`} isExpanded={isOpen} onClick={onToggle} />
        <TextInput
          class="name"
          label="Name"
          waits
          placeholder={title}
          value={name ?? ""}
          onChange={(text) => set("name", text || undefined)}
        />
        <span aria-hidden="true">×</span>
        <TextInput
          label="How many"
          value={textOf(part, "count") ?? "1"}
          number={{ min: 0 }}
          onChange={(text) => set("count", text === "1" || text === "" ? undefined : text)}
        />
        <IconButton icon="remove" label={`Remove ${title}`} onClick={() => onChange(undefined)} />
      </div>
      {isOpen ? (
        <div class="stats">
          {info.fields.map((field) => (
            <Field key={field.name} slot={slotOf(field)} info={field} write={(value) => set(field.name, value)} />
          ))}
        </div>
      ) : (
        <Summary
          figures={said.map((field) => ({ name: field.name, text: figureOf(slotOf(field).value), isOwn: false }))}
        />
      )}
      <Problems path={path} except={isOpen ? info.fields.map((field) => slotOf(field).path) : []} />
    </fieldset>
  );
}

function Parts({ slot, info }: { slot: Slot; info: PartInfo }): JSX.Element {
  const { draft, change } = useForm();
  const parts = partsIn(slot.value);
  const [open, setOpen] = useState(parts.length === 1 ? 0 : -1);
  const write = (changed: Tree[], group?: string): void => {
    const byName = new Map(changed.map((part) => [textOf(part, "name") ?? "", put(part, ["name"], undefined)]));
    const staysMap =
      slot.value instanceof Map &&
      draft.under(slot.path) === undefined &&
      byName.size === changed.length &&
      !byName.has("");
    change((pen) => pen.set(slot.path, staysMap ? byName : changed), group);
  };
  const add = (): void => {
    write([
      ...parts,
      mapOf(info.needsName ? { name: freeName(labelOf(info.one), partNames(draft, info.list)) } : { count: "1" }),
    ]);
    setOpen(parts.length);
  };
  return (
    <>
      <p class="note">
        {info.about} {!slot.isOwn && slot.inherited && <i>From {slot.inherited.from}.</i>}
      </p>
      {parts.map((part, i) => (
        <Part
          key={i}
          part={part}
          index={i}
          slot={slot}
          info={info}
          isOpen={open === i}
          onToggle={() => setOpen(open === i ? -1 : i)}
          onChange={(changed, group) => write(put(parts, [i], changed) as Tree[], group)}
        />
      ))}
      <Problems path={slot.path} except={parts.map((_, i) => [...slot.path, i])} />
      <div class="row">
        <AddButton onClick={add}>{`Add a ${info.one}`}</AddButton>
        <Reset slot={slot} label={`the ${info.list}`} />
      </div>
    </>
  );
}

interface HolderProps {
  path: Path;
  /** For one copy: the ship that it is a copy of. */
  group?: Path;
}

/** One line, for a ship that is folded away. What the file itself says stands out. */
export function ShipSummary({ path }: HolderProps): JSX.Element {
  const { draft } = useForm();
  const slotOf = draft.fieldsOf(path);
  const fields = [...draft.game.ship, { name: "policy", isCommon: false }].flatMap((info) => {
    const { value, isOwn } = slotOf(info);
    const isShown = (info.isCommon || isOwn) && info.name !== "about" && !isNone(value);
    return isShown ? [{ name: info.name, text: figureOf(value), isOwn }] : [];
  });
  const parts = draft.game.parts.flatMap(({ list }) => {
    const { value, isOwn } = slotOf({ name: list });
    return partsIn(value).length > 0 ? [{ name: list, text: countOf(partsIn(value)), isOwn }] : [];
  });
  return <Summary figures={[...fields, ...parts]} />;
}

export function ShipFields({ path, group }: HolderProps): JSX.Element {
  const { draft } = useForm();
  const { ship, parts } = draft.game;
  const slotOf = draft.fieldsOf(path, group);
  const rest = ship.filter(({ isCommon }) => !isCommon);
  const changed = [...rest, { name: "policy" }]
    .filter((info) => slotOf(info).isOwn)
    .map(({ name }) => labelOf(name).toLowerCase());
  const shownFurtherIn = [...ship.map(({ name }) => name), ...parts.map(({ list }) => list), "policy"];
  return (
    <>
      <div class="stats">
        {ship
          .filter(({ isCommon }) => isCommon)
          .map((info) => (
            <Field key={info.name} slot={slotOf(info)} info={info} />
          ))}
      </div>
      {parts.map((info) => {
        const slot = slotOf({ name: info.list });
        return (
          <Fold key={info.list} title={labelOf(info.list)} note={countOf(partsIn(slot.value))} paths={[slot.path]}>
            <Parts slot={slot} info={info} />
          </Fold>
        );
      })}
      <Fold
        title="More"
        note={changed.join(", ")}
        paths={[...rest, { name: "policy" }].map(({ name }) => [...path, name])}
      >
        <div class="listed">
          <PolicyChoice slot={slotOf({ name: "policy" })} usual="its side's" />
          {rest.map((info) => (
            <Field key={info.name} slot={slotOf(info)} info={info} />
          ))}
        </div>
      </Fold>
      <Problems path={path} except={shownFurtherIn.map((name) => [...path, name])} />
    </>
  );
}
