import type { ComponentChildren, JSX } from "preact";
import { INTEGER, yesNoValue } from "../../expr/types.ts";
import { Amount, Condition, DICE, factChoice } from "./controls/condition.tsx";
import { AddButton, choicesOf, IconButton, Select, TextInput } from "./controls/inputs.tsx";
import { ValueInput } from "./controls/value-input.tsx";
import { useForm } from "./form.ts";
import { clauseOn, findFact, writeCondition } from "./model/conditions.ts";
import { pathKey } from "./model/layers.ts";
import type { Line } from "./model/policy-lines.ts";
import { oneOf } from "./model/shapes.ts";
import type { Decision, Fact } from "./worker/menus.ts";
import { inline } from "./yaml/spell.ts";
import { entriesOf, mapOf, type Path, type Tree, textOf } from "./yaml/tree.ts";

const RANDOM = { value: "random", words: "at random" };
const WHEN = "…";

interface ChoiceProps {
  label: string;
  value: Tree;
  decision: Decision;
  facts: readonly Fact[];
  onChange(value: Tree): void;
}

function scoresOf({ candidate }: Decision, facts: readonly Fact[]): Fact[] {
  const isOrdered = ({ type }: Fact): boolean => type.kind !== "word" || type.set.ordered;
  const isShared = ({ text }: Fact): boolean => candidate === "target" && !text.includes(".");
  return facts.filter((fact) => isOrdered(fact) && (fact.text.startsWith(`${candidate}.`) || isShared(fact)));
}

function firstTest(facts: readonly Fact[]): string {
  const fact = facts.find(({ text }) => text.startsWith("self.")) ?? facts[0];
  return fact ? writeCondition({ joiner: "and", clauses: [clauseOn(fact)] }) : "";
}

function firstAnswer(decision: Decision, facts: readonly Fact[]): Tree {
  const { kind, options } = decision;
  const score = scoresOf(decision, facts)[0];
  if (kind === "pick") return score ? mapOf({ lowest: score.text }) : "random";
  if (kind === "ranking") return options.map(({ name }) => name);
  return kind === "yesNo" ? "yes" : (options[0]?.name ?? "1");
}

function Pick({ label, value, decision, facts, onChange }: ChoiceProps): JSX.Element {
  const [aim = "random", written] = entriesOf(value)[0] ?? [];
  const scores = scoresOf(decision, facts);
  const score = textOf(written) ?? scores[0]?.text ?? "0";
  const aims = [
    { value: "lowest", words: "the one with the lowest" },
    { value: "highest", words: "the one with the highest" },
    RANDOM,
  ];
  const write = (to: string, by: string): void => onChange(to === "random" ? to : mapOf({ [to]: by }));
  const isTyped = findFact(scores, score) === undefined;
  const choices = [...(isTyped ? [{ value: WHEN, words: "as typed" }] : []), ...scores.map(factChoice)];
  return (
    <>
      <Select label={label} value={aim} choices={aims} onChange={(to) => write(to, score)} />
      {aim !== "random" && (
        <Select
          label={`${label}, of`}
          value={isTyped ? WHEN : score}
          choices={choices}
          onChange={(by) => write(aim, by)}
        />
      )}
      {aim !== "random" && isTyped && (
        <TextInput
          label={`${label}, expression`}
          class="expression"
          waits
          lines={1}
          value={score}
          onChange={(by) => by && write(aim, by)}
        />
      )}
    </>
  );
}

function YesNo({ label, value, facts, onChange }: ChoiceProps): JSX.Element {
  const text = textOf(value) ?? "";
  const isYes = yesNoValue(text);
  const chosen = isYes === undefined ? (text === "random" ? text : WHEN) : isYes ? "yes" : "no";
  const choices = [...choicesOf(["yes", "no"]), { value: WHEN, words: "yes, but only" }, RANDOM];
  return (
    <>
      <Select
        label={label}
        value={chosen}
        choices={choices}
        onChange={(to) => onChange(to === WHEN ? firstTest(facts) : to)}
      />
      {chosen === WHEN && (
        <div class="nested">
          <Condition label={label} value={text} facts={facts} onChange={(to) => onChange(to || "yes")} />
        </div>
      )}
    </>
  );
}

function Choice(props: ChoiceProps): JSX.Element {
  const { label, value, decision, facts, onChange } = props;
  const { kind, options } = decision;
  const text = textOf(value) ?? inline(value);
  if (kind === "pick") return <Pick {...props} />;
  if (kind === "yesNo") return <YesNo {...props} />;
  if (kind === "amount") return <Amount label={label} type={INTEGER} value={text} facts={facts} onChange={onChange} />;
  if (kind === "ranking" && Array.isArray(value)) {
    const shape = { kind: "list", of: oneOf(options.map(({ name }) => name)), min: 1, max: options.length } as const;
    return <ValueInput label={label} shape={shape} value={value} onChange={(to) => to && onChange(to)} />;
  }
  const choices = [...options.map(({ name, about }) => ({ value: name, about })), RANDOM];
  // A destination may be a point, which is written as a list.
  const choose = (to: string): void =>
    onChange(/^\[.*\]$/.test(to) ? to.slice(1, -1).split(", ") : kind === "ranking" && to !== "random" ? [to] : to);
  return (
    <>
      <Select label={label} value={text} choices={choices} onChange={choose} />
      <span class="note">{options.find(({ name }) => name === text)?.about}</span>
    </>
  );
}

interface LinesProps {
  path: Path;
  lines: readonly Line[];
  decision: Decision;
  facts: readonly Fact[];
  /** Changes with the same `group` are undone together. */
  onChange(lines: Line[], group?: string): void;
  /** More buttons, beside the one that adds a line. */
  children: ComponentChildren;
}

export function PolicyLines({ path, lines, decision, facts: known, onChange, children }: LinesProps): JSX.Element {
  const { focus } = useForm();
  const facts = [...known, ...DICE];
  const keyOf = (i: number, way: string): string => pathKey([...path, i, way]);
  const move = (from: number, to: number): void => {
    const isAtEnd = to === 0 || to === lines.length - 1;
    focus(keyOf(to, to < from !== isAtEnd ? "up" : "down"));
    onChange(lines.toSpliced(from, 1).toSpliced(to, 0, lines[from] as Line));
  };
  // A new line goes first, since one above it might always be taken.
  const add = (): void =>
    onChange([{ if: lines.length === 0 ? "" : firstTest(facts), do: firstAnswer(decision, facts) }, ...lines]);
  return (
    <>
      <div class="row">
        <AddButton onClick={add}>Add a line</AddButton>
        {children}
      </div>
      <ol class="lines">
        {lines.map((line, i) => {
          const label = `Line ${i + 1}`;
          const write = (changed: Partial<Line>): void => onChange(lines.with(i, { ...line, ...changed }), label);
          return (
            <li key={i}>
              <div class="sentences">
                <Condition label={label} value={line.if} facts={facts} onChange={(text) => write({ if: text })} />
                <div class="sentence">
                  <span class="lead">do</span>
                  <span class="words">
                    <Choice
                      label={`${label}, answer`}
                      value={line.do}
                      decision={decision}
                      facts={facts}
                      onChange={(answer) => write({ do: answer })}
                    />
                  </span>
                </div>
              </div>
              <div class="line-tools">
                <IconButton
                  icon="up"
                  label={`Move line ${i + 1} up`}
                  focusKey={keyOf(i, "up")}
                  disabled={i === 0}
                  onClick={() => move(i, i - 1)}
                />
                <IconButton
                  icon="down"
                  label={`Move line ${i + 1} down`}
                  focusKey={keyOf(i, "down")}
                  disabled={i === lines.length - 1}
                  onClick={() => move(i, i + 1)}
                />
                <IconButton
                  icon="remove"
                  label={`Remove line ${i + 1}`}
                  onClick={() => onChange(lines.toSpliced(i, 1))}
                />
              </div>
            </li>
          );
        })}
      </ol>
    </>
  );
}
