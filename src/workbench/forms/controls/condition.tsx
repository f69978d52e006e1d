// Conditions and values in words, from menus of what can be read at one place.
import type { JSX } from "preact";
import { fits, INTEGER, type Type, wordsOf } from "../../../expr/types.ts";
import { labelOf } from "../form.ts";
import {
  type Clause,
  clauseOn,
  findFact,
  firstValue,
  readCondition,
  testsOf,
  wordText,
  writeCondition,
} from "../model/conditions.ts";
import type { Fact } from "../worker/menus.ts";
import { AddButton, type Choice, choicesOf, IconButton, Select, TextInput } from "./inputs.tsx";

const OWNERS: Record<string, [group: string, whose: string]> = {
  self: ["The ship", "its"],
  target: ["Its target", "target's"],
  side: ["Its side", "side's"],
  enemy: ["The enemy", "enemy's"],
  roll: ["The roll", "the roll's"],
  params: ["Your numbers", "your"],
  it: ["The candidate", "candidate's"],
};
const TYPED = "…";

export const DICE: Fact[] = ["d6", "2d6"].map((text) => ({ text, type: INTEGER, isSettable: false }));

export function factChoice({ text, about }: Fact): Choice {
  const [owner = "", name] = text.split(".");
  if (DICE.some((dice) => dice.text === text)) return { value: text, words: `a throw of ${text}`, group: "Dice" };
  if (name === undefined) return { value: text, words: labelOf(text).toLowerCase(), about, group: "Here and now" };
  const [group, whose] = OWNERS[owner] ?? [`The ${owner}`, `${owner}'s`];
  return { value: text, words: `${whose} ${labelOf(name).toLowerCase()}`, about, group };
}

interface AmountProps {
  label: string;
  type: Type;
  value: string;
  facts: readonly Fact[];
  onChange(value: string): void;
}

/** A number, one of a type's words, or a fact of that type. Anything else can be typed. */
export function Amount({ label, type, value, facts, onChange }: AmountProps): JSX.Element {
  const words = type.kind === "yesNo" ? ["yes", "no"] : (wordsOf(type)?.words ?? []);
  const others = facts.filter((fact) =>
    type.kind === "word" ? wordsOf(fact.type)?.name === type.set.name : fits(fact.type, type),
  );
  const choices = [...words.map((word) => ({ value: wordText(word), words: word })), ...others.map(factChoice)];
  const isTyped = !choices.some((choice) => choice.value.toLowerCase() === value.toLowerCase());
  const typed =
    type.kind === "integer" || isTyped
      ? [{ value: TYPED, words: /^-?[\d.]+$/.test(value) || !isTyped ? "the number" : "as typed" }]
      : [];
  return (
    <>
      <Select
        label={isTyped ? `${label}, kind` : label}
        value={isTyped ? TYPED : value}
        choices={[...typed, ...choices]}
        onChange={(chosen) => onChange(chosen === TYPED ? "1" : chosen)}
      />
      {isTyped && (
        <TextInput
          label={label}
          value={value}
          number={{ step: "any" }}
          waits={Number.isNaN(Number(value))}
          onChange={(text) => text && onChange(text)}
        />
      )}
    </>
  );
}

interface ConditionProps {
  /** Such as "Line 2". */
  label: string;
  value: string;
  facts: readonly Fact[];
  onChange(value: string): void;
}

export function Condition({ label, value, facts, onChange }: ConditionProps): JSX.Element {
  const { joiner, clauses } = readCondition(value, facts);
  const write = (changed: Clause[], by = joiner): void => onChange(writeCondition({ joiner: by, clauses: changed }));
  const fresh = facts.find(({ text }) => text.startsWith("self.")) ?? facts[0];

  function clauseInputs(clause: Clause, name: string, change: (clause: Clause) => void): JSX.Element {
    if ("text" in clause)
      return (
        <TextInput
          label={name}
          class="expression"
          waits
          lines={1}
          value={clause.text}
          onChange={(text) => change({ text })}
        />
      );
    const { fact, test } = clause;
    const choose = (text: string): void => {
      const chosen = findFact(facts, text) ?? fact;
      const isAlike = firstValue(chosen) === firstValue(fact) && chosen.type.kind === fact.type.kind;
      change(isAlike ? { ...clause, fact: chosen } : clauseOn(chosen));
    };
    return (
      <>
        <Select label={`${name}, what`} value={fact.text} choices={facts.map(factChoice)} onChange={choose} />
        <Select
          label={`${name}, test`}
          value={test}
          choices={testsOf(fact).map(([one, words]) => ({ value: one, words }))}
          onChange={(to) => change({ ...clause, test: to })}
        />
        {fact.type.kind !== "yesNo" && (
          <Amount
            label={`${name}, value`}
            type={fact.type}
            value={clause.value}
            facts={facts}
            onChange={(to) => change({ ...clause, value: to })}
          />
        )}
      </>
    );
  }

  return (
    <>
      {clauses.map((clause, i) => {
        const name = `${label}, condition ${i + 1}`;
        return (
          <div key={i} class="sentence">
            <span class="lead">
              {i === 1 ? (
                <Select
                  label={`${label}, and or or`}
                  value={joiner}
                  choices={choicesOf(["and", "or"])}
                  onChange={(by) => write(clauses, by as "and")}
                />
              ) : i === 0 ? (
                "if"
              ) : (
                joiner
              )}
            </span>
            <span class="words">{clauseInputs(clause, name, (changed) => write(clauses.with(i, changed)))}</span>
            <IconButton icon="remove" label={`Remove ${name}`} onClick={() => write(clauses.toSpliced(i, 1))} />
          </div>
        );
      })}
      {fresh && (
        <div class="sentence more">
          <AddButton label={`Add a condition to ${label}`} onClick={() => write([...clauses, clauseOn(fresh)])}>
            Add a condition
          </AddButton>
        </div>
      )}
    </>
  );
}
