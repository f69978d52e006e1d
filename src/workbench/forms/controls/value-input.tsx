// A control for a value of any shape that a game can declare.
import type { JSX } from "preact";
import type { ShapeData } from "../../../engine/contract/shapes.ts";
import { parseRange } from "../../../expr/ranges.ts";
import { yesNoValue } from "../../../expr/types.ts";
import { findWord } from "../../../results/spelling.ts";
import { labelOf } from "../form.ts";
import { formOf, isNone, isSingle, listIn, membersOf, sampleOf, wordFor, wordsIn } from "../model/shapes.ts";
import { entriesOf, get, keysOf, put, type Tree, textOf, withKey } from "../yaml/tree.ts";
import {
  AddButton,
  attributesOf,
  choicesOf,
  IconButton,
  type Labelled,
  NameInput,
  Select,
  TextInput,
} from "./inputs.tsx";

export interface ValueProps<Shape = ShapeData> extends Labelled {
  shape: Shape;
  value: Tree | undefined;
  /** Undefined for a value that has been cleared. */
  onChange(value: Tree | undefined): void;
  isOptional?: boolean;
  /** As for `TextInput`. */
  waits?: boolean;
}

type Of<Kind extends ShapeData["kind"]> = ValueProps<ShapeData & { kind: Kind }>;

const NONE = { value: "", words: "—" };

/** In the spelling that the file already uses. */
export function yesNoText(isYes: boolean, old: Tree | undefined): string {
  return /^(true|false)$/i.test(textOf(old) ?? "") ? `${isYes}` : isYes ? "yes" : "no";
}

function Single(props: ValueProps): JSX.Element {
  const { shape, value, onChange, isOptional } = props;
  const text = isOptional && isNone(value) ? "" : (textOf(value) ?? "");
  const change = (written: string): void => onChange(written || undefined);
  const words = wordsIn(shape);
  const isYes = text === "" ? false : yesNoValue(text);
  if (shape.kind === "yesNo" && isYes !== undefined)
    return (
      <input
        {...attributesOf(props)}
        type="checkbox"
        checked={isYes}
        onChange={() => onChange(yesNoText(!isYes, value))}
      />
    );
  if (words.length > 0) {
    const abouts = shape.kind === "word" ? shape.about : undefined;
    const choices = [...(isOptional ? [NONE] : []), ...words.map((word) => ({ value: word, about: abouts?.[word] }))];
    return <Select {...props} value={wordFor(shape, text) ?? text} choices={choices} onChange={change} />;
  }
  const number = shape.kind === "integer" ? { min: shape.min, max: shape.max } : undefined;
  return (
    <TextInput {...props} value={text} number={number} placeholder={isOptional ? "—" : undefined} onChange={change} />
  );
}

function Optional(props: Of<"optional">): JSX.Element {
  const { shape, value, label, onChange } = props;
  if (isSingle(shape) || shape.of.kind === "either") return <ValueInput {...props} shape={shape.of} isOptional />;
  const isSet = !isNone(value);
  return (
    <span class="members">
      <input
        {...attributesOf(props)}
        type="checkbox"
        checked={isSet}
        onChange={() => onChange(isSet ? undefined : sampleOf(shape))}
      />
      {isSet && <ValueInput shape={shape.of} value={value} label={label} onChange={onChange} />}
    </span>
  );
}

function Members({ shape, value, label, onChange }: ValueProps): JSX.Element {
  const members = membersOf(shape);
  return (
    <span class={members.every(([, of]) => isSingle(of)) ? "members" : "members rows"}>
      {members.map(([key, of]) => (
        <span key={key} class="member">
          <span class="note" aria-hidden="true">
            {labelOf(key)}
          </span>
          <ValueInput
            shape={of}
            value={get(value, key)}
            label={`${label}, ${labelOf(key)}`}
            onChange={(inner) =>
              (inner !== undefined || of.kind === "optional") && onChange(put(value, [key], inner ?? "none"))
            }
          />
        </span>
      ))}
    </span>
  );
}

function List(props: Of<"list">): JSX.Element {
  const { shape, value, label, onChange } = props;
  const items = listIn(value);
  if (shape.of.kind === "text") {
    const change = (text: string): void => onChange(text === "" ? undefined : listIn(text));
    return <TextInput {...props} waits value={items.join(", ")} onChange={change} />;
  }
  const isPoint = shape.min === 2 && shape.max === 2;
  const fresh = wordsIn(shape.of).find((word) => !items.includes(word)) ?? items.at(-1) ?? sampleOf(shape.of);
  return (
    <span class={isSingle(shape.of) ? "members" : "members rows"}>
      {items.map((item, i) => {
        const name = `${label}, ${isPoint ? "xy"[i] : i + 1}`;
        return (
          <span key={i} class="item">
            <ValueInput
              shape={shape.of}
              value={item}
              label={name}
              onChange={(inner) => inner !== undefined && onChange(items.with(i, inner))}
            />
            {items.length > shape.min && (
              <IconButton icon="remove" label={`Remove ${name}`} onClick={() => onChange(items.toSpliced(i, 1))} />
            )}
          </span>
        );
      })}
      {items.length < shape.max && (
        <AddButton label={`Add to ${label}`} onClick={() => onChange([...items, fresh])}>
          Add
        </AddButton>
      )}
    </span>
  );
}

function Table({ shape, value, label, onChange }: Of<"table">): JSX.Element {
  const lowOf = (key: string): number => parseRange(key)?.low ?? Number.POSITIVE_INFINITY;
  const rows = entriesOf(value).sort(([a], [b]) => Math.sign(lowOf(a) - lowOf(b)) || 0);
  const table = new Map(rows);
  const add = (): void => {
    const [key = "0", cell = sampleOf(shape.of)] = rows.at(-1) ?? [];
    const { low = 0, high = 0 } = parseRange(key) ?? {};
    // An open last row gives up all but its first number.
    const isOpen = !Number.isFinite(high) && Number.isFinite(low);
    onChange(isOpen ? put(withKey(table, key, `${low}`), [`${low + 1}..`], cell) : put(table, [`${high + 1}`], cell));
  };
  return (
    <span class="members table">
      {rows.map(([key, cell], i) => (
        <span key={i} class="item">
          <NameInput
            value={key}
            label={`${label}, numbers of row ${i + 1}`}
            onChange={(to) =>
              to !== "" && onChange(withKey(findWord(to, keysOf(table)) ? put(table, [to], undefined) : table, key, to))
            }
          />
          <ValueInput
            shape={shape.of}
            value={cell}
            label={`${label}, ${key}`}
            onChange={(inner) => inner !== undefined && onChange(put(table, [key], inner))}
          />
          <IconButton
            icon="remove"
            label={`Remove ${label}, ${key}`}
            disabled={rows.length === 1}
            onClick={() => onChange(put(table, [key], undefined))}
          />
        </span>
      ))}
      <AddButton label={`Add a row to ${label}`} onClick={add}>
        Add a row
      </AddButton>
    </span>
  );
}

/** One menu has the words of every form, and the names of the other forms. */
function Either(props: ValueProps): JSX.Element {
  const { shape, value, label, onChange, isOptional } = props;
  const forms = membersOf(shape);
  const [name, form] = (isNone(value) ? undefined : formOf(shape, value)) ?? [];
  const word = form && wordsIn(form).length > 0 ? (wordFor(form, textOf(value) ?? "") ?? textOf(value)) : undefined;
  const choices = forms.flatMap(([key, of]) =>
    wordsIn(of).length > 0 ? choicesOf(wordsIn(of)) : [{ value: `${key}…`, words: `${labelOf(key).toLowerCase()}…` }],
  );
  const choose = (chosen: string): void => {
    const other = forms.find(([key]) => `${key}…` === chosen)?.[1];
    onChange(other ? sampleOf(other) : chosen || undefined);
  };
  return (
    <span class="members">
      <Select
        {...props}
        value={word ?? (name ? `${name}…` : "")}
        choices={isOptional ? [NONE, ...choices] : choices}
        onChange={choose}
      />
      {form && word === undefined && (
        <ValueInput waits shape={form} value={value} label={`${label}, ${labelOf(name ?? "")}`} onChange={onChange} />
      )}
    </span>
  );
}

export function ValueInput(props: ValueProps): JSX.Element {
  const { shape } = props;
  switch (shape.kind) {
    case "optional":
      return <Optional {...props} shape={shape} />;
    case "list":
      return <List {...props} shape={shape} />;
    case "table":
      return <Table {...props} shape={shape} />;
    case "either":
      return <Either {...props} />;
    case "record":
    case "byWord":
      return <Members {...props} />;
    default:
      return <Single {...props} />;
  }
}
