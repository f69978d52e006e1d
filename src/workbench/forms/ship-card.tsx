import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Problems } from "./controls/field.tsx";
import { choicesOf, IconButton, NameInput, Select, TextInput } from "./controls/inputs.tsx";
import { useForm } from "./form.ts";
import { fileLabel } from "./model/draft.ts";
import { copyShip, removeShip, renameEverywhere, setCount, shipPath } from "./model/fleets.ts";
import { pathKey } from "./model/layers.ts";
import { ShipFields, ShipSummary } from "./ship-fields.tsx";
import { get, type Path, textOf } from "./yaml/tree.ts";

/** Which cards are open, by name. */
export interface Unfolded {
  has(name: string): boolean;
  set(name: string, isOpen: boolean): void;
}

export function useUnfolded(atFirst: readonly string[] = []): Unfolded {
  const [names, setNames] = useState(atFirst);
  return {
    has: (name) => names.includes(name),
    set: (name, isOpen) => setNames((old) => [...old.filter((other) => other !== name), ...(isOpen ? [name] : [])]),
  };
}

interface CardProps {
  path: Path;
  kind: "ships" | "classes" | "policies";
  unfolded: Unfolded;
  /** More controls for its heading. */
  heading?: ComponentChildren;
  /** What it shows while it is folded. */
  summary: ComponentChildren;
  children: ComponentChildren;
}

/** Something with a name that can be changed. */
export function Card({ path, kind, unfolded, heading, summary, children }: CardProps): JSX.Element {
  const { draft, change } = useForm();
  const name = `${path.at(-1)}`;
  const isOpen = unfolded.has(name);
  const origin = draft.origin(path);
  const rename = (to: string): unknown =>
    change((pen) => renameEverywhere(pen, kind, path, to)) && unfolded.set(to, isOpen);
  return (
    <fieldset class="card" aria-label={name}>
      <div class="heading">
        <IconButton
          icon="unfold"
          label={`Details of ${name}`}
          isExpanded={isOpen}
          onClick={() => unfolded.set(name, !isOpen)}
        />
        <NameInput label="Name" value={name} focusKey={`${kind} ${name}`} onChange={rename} />
        {heading}
      </div>
      {isOpen && origin && <p class="note origin">From {fileLabel(origin)}. Your changes are laid over it.</p>}
      {isOpen ? children : summary}
      {!isOpen && <Problems path={path} />}
    </fieldset>
  );
}

export function ClassChoice({ path, label }: { path: Path; label: string }): JSX.Element | null {
  const { draft, change } = useForm();
  const slot = draft.slot([...path, "class"]);
  const names = draft.names("classes");
  const choose = (name: string): unknown => change((pen) => (name === "" ? pen.reset(slot) : pen.set(slot.path, name)));
  const none = slot.inherited ? [] : [{ value: "", words: "no class" }];
  if (names.length === 0) return null;
  return (
    <Select label={label} value={textOf(slot.value) ?? ""} choices={[...none, ...choicesOf(names)]} onChange={choose} />
  );
}

export function ShipCard({ side, name, unfolded }: { side: string; name: string; unfolded: Unfolded }): JSX.Element {
  const { draft, desk, change, focus } = useForm();
  const [chosenCopy, chooseCopy] = useState("");
  const path = shipPath(side, name);
  const count = textOf(draft.at(...path, "count")) ?? "1";
  const copies = Array.from({ length: Number(count) > 1 ? Math.min(Number(count), 500) : 0 }, (_, i) => `${i + 1}`);
  const copy = copies.includes(chosenCopy) ? chosenCopy : "";
  const isInPort = count === "0";

  const duplicate = (): unknown =>
    change((pen) => {
      const made = copyShip(pen, side, name);
      unfolded.set(made, unfolded.has(name));
      focus(`ships ${made}`);
    });
  const remove = (): unknown =>
    change((pen) => removeShip(pen, path)) &&
    desk.tell(draft.origin(path) ? `${name} is left out.` : `Removed ${name}.`);

  const heading = (
    <>
      <ClassChoice path={path} label="Class" />
      <span class="count">
        <span aria-hidden="true">×</span>
        <TextInput
          label="How many"
          waits
          value={count}
          number={{ min: 0 }}
          onChange={(text) => change((pen) => setCount(pen, path, text || "1"), pathKey([...path, "count"]))}
        />
      </span>
      <IconButton icon="copy" label={`Copy ${name}`} onClick={duplicate} />
      {isInPort && get(draft.own, ...path, "count") !== undefined && draft.origin(path) ? (
        <IconButton
          icon="reset"
          label={`Put ${name} back`}
          onClick={() => change((pen) => pen.unset([...path, "count"]))}
        />
      ) : (
        <IconButton icon="remove" label={`Remove ${name}`} onClick={remove} />
      )}
    </>
  );
  const summary = isInPort ? <p class="summary">Left out of the battle.</p> : <ShipSummary path={path} />;
  const copyWords = (number: string): string =>
    `${name}-${number}${draft.at(...path, "copies", number) ? ", which differs" : ""}`;
  return (
    <Card path={path} kind="ships" unfolded={unfolded} heading={heading} summary={summary}>
      {isInPort && summary}
      {copies.length > 0 && (
        <p class="copies">
          <span aria-hidden="true">Change </span>
          <Select
            label="Which to change"
            value={copy}
            choices={[
              { value: "", words: `all ${count}` },
              ...copies.map((number) => ({ value: number, words: copyWords(number) })),
            ]}
            onChange={chooseCopy}
          />
        </p>
      )}
      {copy === "" ? <ShipFields path={path} /> : <ShipFields path={[...path, "copies", copy]} group={path} />}
    </Card>
  );
}
