import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ShapeData } from "../../engine/contract/shapes.ts";
import { isPlainName } from "../../expr/tokens.ts";
import { yesNoValue } from "../../expr/types.ts";
import { quote } from "../../results/spelling.ts";
import { Field, Problems } from "./controls/field.tsx";
import { AddButton, type Choice, IconButton, Select } from "./controls/inputs.tsx";
import { useForm } from "./form.ts";
import { requireName } from "./model/fleets.ts";
import { listIn, oneOf } from "./model/shapes.ts";
import type { FieldInfo } from "./worker/description.ts";
import { CannotEdit } from "./yaml/parse.ts";
import { entriesOf, get, keysOf, mapOf, type Path, type Tree, textOf, tidy, toTree } from "./yaml/tree.ts";

const NUMBER: ShapeData = { kind: "integer", min: -1e9, max: 1e9 };
const STARTS = {
  "a number": { default: 0 },
  "a yes or no": { default: false },
  "one of some words": { default: "first", words: ["first", "second"] },
};

interface NewNameProps {
  /** Such as "field". */
  what: string;
  /** Where it goes. */
  under: Path;
  kinds?: readonly Choice[];
  start(kind: string): Tree;
}

/** Adds something that expressions will name. */
export function NewName({ what, under, kinds, start }: NewNameProps): JSX.Element {
  const { draft, change } = useForm();
  const [typed, setTyped] = useState("");
  const [kind, setKind] = useState(kinds?.[0]?.value ?? "");
  const name = tidy(typed).replace(/\s+/g, "-");
  const add = (): unknown =>
    change((pen) => {
      requireName(name, keysOf(draft.at(...under)));
      if (!isPlainName(name))
        throw new CannotEdit(
          `${quote(name)} can't be a name. Start with a letter, and use letters, digits and hyphens.`,
        );
      pen.set([...under, name], start(kind));
    }) && setTyped("");
  return (
    <div class="row adding">
      <input
        type="text"
        aria-label={`Name of a new ${what}`}
        placeholder="Its name"
        value={typed}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onKeyDown={({ key }) => key === "Enter" && add()}
      />
      {kinds && <Select label={`Kind of the new ${what}`} value={kind} choices={kinds} onChange={setKind} />}
      <AddButton onClick={add}>{`Add a ${what}`}</AddButton>
    </div>
  );
}

function keysOfField(field: Tree): FieldInfo[] {
  const words = listIn(get(field, "words")).flatMap((word) => textOf(word) ?? []);
  const isYesNo = yesNoValue(textOf(field, "default") ?? textOf(field) ?? "") !== undefined;
  const shape = words.length > 0 ? oneOf(words) : isYesNo ? ({ kind: "yesNo" } as const) : NUMBER;
  const ofNumber: FieldInfo[] = [
    { name: "min", about: "The least that it can be.", shape: { kind: "optional", of: NUMBER } },
    { name: "max", about: "The most that it can be.", shape: { kind: "optional", of: NUMBER } },
    { name: "track", about: "Whether it stops at 0, and what it loses counts as damage.", shape: { kind: "yesNo" } },
    {
      name: "atZero",
      about: "The ship's fate when it falls to 0.",
      shape: { kind: "optional", of: oneOf(["sunk", "captured", "struck", "derelict", "escaped"]) },
    },
  ];
  const ofWords: FieldInfo = {
    name: "words",
    about: "The words that it can be.",
    shape: { kind: "list", of: { kind: "text" }, min: 1, max: 1000 },
  };
  return [
    { name: "default", about: "Its value for a ship that gives none.", shape },
    ...(shape === NUMBER ? ofNumber : isYesNo ? [] : [ofWords]),
    { name: "about", about: "A note for readers.", shape: { kind: "text" } },
  ];
}

export function OwnFields(): JSX.Element {
  const { draft, change } = useForm();
  const remove = (name: string): unknown =>
    change((pen) => {
      pen.remove(["fields", name]);
      const ships = entriesOf(get(draft.own, "sides")).flatMap(([side, tree]) =>
        keysOf(get(tree, "ships")).map((ship) => ["sides", side, "ships", ship]),
      );
      const copies = ships.flatMap((ship) =>
        keysOf(get(draft.own, ...ship, "copies")).map((copy) => [...ship, "copies", copy]),
      );
      for (const holder of [...copies, ...ships, ...keysOf(get(draft.own, "classes")).map((one) => ["classes", one])])
        if (get(draft.own, ...holder, name) !== undefined) pen.unset([...holder, name]);
    });
  return (
    <>
      <p class="note">Every ship then has one, for house rules and policies to read.</p>
      {entriesOf(draft.at("fields")).map(([name, field]) => {
        const path = ["fields", name];
        const keys = keysOfField(field);
        // A field that is written as its default alone becomes a map when more is said of it.
        const writeShort = (key: string) => (value: Tree | undefined) =>
          change((pen) =>
            pen.set(path, key === "default" ? (value ?? field) : mapOf({ default: field, [key]: value })),
          );
        return (
          <fieldset key={name} class="card" aria-label={name}>
            <div class="heading">
              <b class="name">{name}</b>
              <IconButton icon="remove" label={`Remove ${name}`} onClick={() => remove(name)} />
            </div>
            <div class="stats">
              {keys.map((info) => {
                const slot = draft.field(path, info);
                const isShort = typeof field === "string";
                const value = isShort && info.name === "default" ? field : slot.value;
                return (
                  <Field
                    key={info.name}
                    slot={{ ...slot, value }}
                    info={info}
                    write={isShort ? writeShort(info.name) : undefined}
                  />
                );
              })}
            </div>
            <Problems path={path} except={keys.map((info) => [...path, info.name])} />
          </fieldset>
        );
      })}
      <NewName
        what="field"
        under={["fields"]}
        kinds={Object.keys(STARTS).map((value) => ({ value }))}
        start={(kind) => toTree(STARTS[kind as keyof typeof STARTS])}
      />
    </>
  );
}
