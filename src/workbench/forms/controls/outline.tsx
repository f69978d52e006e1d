// Shows what has no form of its own as it is written, with a box for each number in it.
import { Fragment, type JSX } from "preact";
import { findWord } from "../../../results/spelling.ts";
import { useForm } from "../form.ts";
import { pathKey } from "../model/layers.ts";
import { entriesOf, get, type Path, put, type Tree } from "../yaml/tree.ts";
import { TextInput } from "./inputs.tsx";

const PROSE = ["about", "say", "name", "phase", "from"];
/** A number that is no part of a name, a quoted word or dice. */
const NUMBER = /('[^']*'|"[^"]*")|(?<![\p{L}\p{N}_.)-])(-?\d+(?:\.\d+)?)(?![\p{L}\p{N}_]|\.\.)/gu;
/** A house rule's keys, as they would be read aloud. */
const WORDS = new Map(
  Object.entries({
    modify: "changes",
    on: "on the event",
    reroll: "re-rolls",
    option: "adds a choice to",
    add: "add",
    multiply: "multiply by",
    set: "make it",
    do: "then",
    else: "otherwise",
    parts: "",
  }),
);
const MOST_SHOWN = 200;

interface TextProps {
  text: string;
  label: string;
  onChange(text: string): void;
}

function NumberedText({ text, label, onChange }: TextProps): JSX.Element {
  const numbers = [...text.matchAll(NUMBER)].filter((match) => match[2] !== undefined);
  const endOf = (i: number): number => (numbers[i]?.index ?? 0) + (numbers[i]?.[0].length ?? 0);
  return (
    <code>
      {numbers.map(({ 0: number, index }, i) => (
        <Fragment key={i}>
          {text.slice(endOf(i - 1), index)}
          <TextInput
            value={number}
            label={numbers.length > 1 ? `${label}, number ${i + 1}` : label}
            number={{ step: "any" }}
            onChange={(typed) =>
              /^-?\d+(\.\d+)?$/.test(typed) && onChange(text.slice(0, index) + typed + text.slice(endOf(i)))
            }
          />
        </Fragment>
      ))}
      {text.slice(endOf(numbers.length - 1))}
    </code>
  );
}

/** `hidden` are keys of the outermost map that are shown in some other way. */
export function Outline({ path, hidden = [] }: { path: Path; hidden?: readonly string[] }): JSX.Element {
  const { draft, change } = useForm();
  const whole = draft.at(...path);
  const isRule = path[0] === "houseRules";

  // A list replaces one from an include, so it is written whole.
  function write(steps: Path, text: string): void {
    const firstItem = steps.findIndex((step) => typeof step === "number");
    const [outer, inner] = firstItem < 0 ? [steps, []] : [steps.slice(0, firstItem), steps.slice(firstItem)];
    change((pen) => pen.set([...path, ...outer], put(get(whole, ...outer), inner, text)), pathKey([...path, ...steps]));
  }

  function draw(tree: Tree | undefined, steps: Path): JSX.Element | null {
    if (typeof tree === "string") {
      if (findWord(`${steps.at(-1)}`, PROSE)) return <span>{tree}</span>;
      const label = [path.at(-1), ...steps.map((step) => (typeof step === "number" ? step + 1 : step))].join(", ");
      return <NumberedText text={tree} label={label} onChange={(text) => write(steps, text)} />;
    }
    const entries = Array.isArray(tree)
      ? [...tree.entries()]
      : entriesOf(tree).filter(([key]) => steps.length > 0 || !findWord(key, hidden));
    if (entries.length === 0) return null;
    const isFlat = entries.every(([, inner]) => typeof inner === "string" && inner.length < 24);
    return (
      <ul class={`written${isFlat ? " flat" : ""}${Array.isArray(tree) ? " items" : ""}`}>
        {entries.slice(0, MOST_SHOWN).map(([step, inner]) => (
          <li key={step}>
            {typeof step === "string" && <span class="key">{(isRule ? WORDS.get(step) : undefined) ?? step} </span>}
            {draw(inner, [...steps, step])}
          </li>
        ))}
        {entries.length > MOST_SHOWN && <li class="note">and {entries.length - MOST_SHOWN} more</li>}
      </ul>
    );
  }

  return <div class="outlined">{draw(whole, [])}</div>;
}
