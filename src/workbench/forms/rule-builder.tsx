import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { withFile } from "../../library/work.ts";
import { Dialog } from "../dialog.tsx";
import { useCall } from "../engine/use-call.ts";
import { Amount, Condition, DICE, factChoice } from "./controls/condition.tsx";
import { AddButton, type Choice, IconButton, Select } from "./controls/inputs.tsx";
import { labelOf, useForm } from "./form.ts";
import { findFact } from "./model/conditions.ts";
import { freeName, renameEverywhere, requireName } from "./model/fleets.ts";
import { Pen } from "./model/pen.ts";
import {
  type Assignment,
  actionsOf,
  assignmentTo,
  factsAt,
  readRule,
  ruleOn,
  type SimpleRule,
  writeRule,
} from "./model/simple-rule.ts";
import { useFocus } from "./use-focus.ts";
import type { Fact, Menus, Trigger } from "./worker/menus.ts";
import { CannotEdit } from "./yaml/parse.ts";
import { entryLines } from "./yaml/spell.ts";
import { get, keysOf, mapOf, textOf, tidy } from "./yaml/tree.ts";

const MILLISECONDS_OF_QUIET = 150;
const GROUPS = {
  roll: "A roll is made",
  value: "A number is worked out",
  event: "Something happens",
  option: "A captain may choose",
};
const ACTIONS = {
  add: "add",
  subtract: "take away",
  multiply: "multiply by",
  set: "make it",
  reroll: "throw the dice again",
  do: "",
};
const OPERATORS = [
  { value: "-=", words: "goes down by" },
  { value: "+=", words: "goes up by" },
  { value: "=", words: "becomes" },
];

const keyOf = ({ kind, name }: Trigger): string => `${kind} ${name}`;

/** A game's help speaks of "self", which is the ship whose roll or event it is. */
const inWords = (about: string): string =>
  about
    .replace(/^Self\b/, "A ship")
    .replace(/(?<=[.,;] )[Ss]elf\b(?![.,])|\bself\b(?![.,]\w?)/g, (self) =>
      self === "Self" ? "The ship" : "the ship",
    );

function triggerChoice(trigger: Trigger): Choice {
  const { kind, name, about } = trigger;
  const [, decision = "", option] = name.split(".");
  const words = kind === "option" ? `${option}, for ${labelOf(decision).toLowerCase()}` : labelOf(name).toLowerCase();
  const gist = inWords(about).split(/\.(?: |$)/)[0] ?? "";
  return {
    value: keyOf(trigger),
    words: gist && kind !== "option" ? `${words}: ${gist.length > 70 ? `${gist.slice(0, 70)}…` : gist}` : words,
    group: GROUPS[kind],
  };
}

function Effects({
  effects,
  facts,
  isAll,
  onChange,
}: {
  effects: Assignment[];
  facts: Fact[];
  isAll: boolean;
  onChange(effects: Assignment[]): void;
}): JSX.Element {
  const settable = facts.filter(({ isSettable }) => isSettable);
  const [fresh] = settable;
  return (
    <>
      {effects.map((effect, i) => {
        const label = `Effect ${i + 1}`;
        const { fact, operator, value } = effect;
        const write = (changed: Partial<Assignment>): void => onChange(effects.with(i, { ...effect, ...changed }));
        const isNumber = fact.type.kind === "integer";
        return (
          <div key={i} class="sentence">
            <span class="lead">{i === 0 && isAll ? "then" : "and"}</span>
            <span class="words">
              <Select
                label={`${label}, what`}
                value={fact.text}
                choices={settable.map(factChoice)}
                onChange={(text) => write(assignmentTo(findFact(settable, text) ?? fact))}
              />
              <Select
                label={`${label}, how`}
                value={operator}
                choices={isNumber || operator !== "=" ? OPERATORS : OPERATORS.slice(2)}
                onChange={(to) => write({ operator: to })}
              />
              <Amount
                label={`${label}, value`}
                type={operator === "=" ? fact.type : { kind: "integer" }}
                value={value}
                facts={facts}
                onChange={(to) => write({ value: to })}
              />
            </span>
            <IconButton
              icon="remove"
              label={`Remove effect ${i + 1}`}
              disabled={isAll && effects.length === 1}
              onClick={() => onChange(effects.toSpliced(i, 1))}
            />
          </div>
        );
      })}
      {fresh && (
        <div class="sentence more">
          <AddButton onClick={() => onChange([...effects, assignmentTo(fresh)])}>Add an effect</AddButton>
        </div>
      )}
    </>
  );
}

interface BuilderProps {
  /** Of the rule to edit. Without it, a new one is built. */
  name: string | undefined;
  menus: Menus;
  onClose(): void;
}

export function RuleBuilder({ name: oldName, menus, onClose }: BuilderProps): JSX.Element {
  const { desk, draft, change, focus } = useForm();
  const old = oldName === undefined ? undefined : draft.at("houseRules", oldName);
  const taken = keysOf(draft.at("houseRules"));
  const sentences = useRef<HTMLDivElement>(null);
  const inner = useFocus(sentences);
  const usual =
    menus.triggers.find(
      ({ kind, name, about }) => kind === "roll" && /attack|fire|shoot|shot|broadside|gun/i.test(name + about),
    ) ?? (menus.triggers[0] as Trigger);
  const [rule, setRule] = useState(() => readRule(old, menus) ?? ruleOn(usual, menus));
  const [typedName, setName] = useState(oldName ?? freeName("my-rule", taken, "-"));
  const [about, setAbout] = useState(textOf(old, "about") ?? "");
  const name = tidy(typedName) === oldName ? oldName : tidy(typedName).replace(/\s+/g, "-");
  const tree = new Map([
    ...mapOf({ about: tidy(about) || undefined, enabled: get(old, "enabled") }),
    ...writeRule(rule),
  ]);
  const yaml = entryLines(name, tree).join("\n");

  function write(pen: Pen): void {
    requireName(name, taken, oldName);
    pen.set(["houseRules", oldName ?? name], tree);
    if (oldName !== undefined && name !== oldName) renameEverywhere(pen, "houseRules", ["houseRules", oldName], name);
  }

  const { work, refusal } = useMemo(() => {
    try {
      const pen = new Pen(draft);
      write(pen);
      return { work: withFile(desk.work, desk.work.main, pen.text) };
    } catch (error) {
      if (error instanceof CannotEdit) return { work: desk.work, refusal: error.message };
      throw error;
    }
  }, [yaml, desk.work]);
  const checked = useCall(desk.engine, "check", work, [], MILLISECONDS_OF_QUIET);
  const known = new Set(oldName === undefined ? desk.checked?.problems.map(({ message }) => message) : []);
  const problems = refusal
    ? [refusal]
    : (checked.value?.problems ?? []).map(({ message }) => message).filter((message) => !known.has(message));

  const { trigger, action } = rule;
  const facts = [...factsAt(trigger, menus), ...(trigger.hasDice ? DICE : [])];
  const edit = (changed: Partial<SimpleRule>): void => {
    inner.hold();
    setRule({ ...rule, ...changed });
  };
  const retrigger = (key: string): void => {
    const fresh = ruleOn(menus.triggers.find((one) => keyOf(one) === key) ?? trigger, menus);
    setRule({ ...fresh, if: fresh.trigger.who === trigger.who ? rule.if : "" });
  };
  const save = (): void => {
    if (!change(write)) return;
    focus(`rule ${name}`);
    desk.tell(`${oldName === undefined ? "Added" : "Changed"} the house rule ${name}.`);
    onClose();
  };
  return (
    <Dialog title={oldName === undefined ? "Build a house rule" : "Edit the house rule"} onClose={onClose}>
      <div class="sentences builder" ref={sentences}>
        <div class="sentence">
          <span class="lead">When</span>
          <span class="words">
            <Select
              label="When"
              value={keyOf(trigger)}
              choices={menus.triggers.map(triggerChoice)}
              onChange={retrigger}
            />
            {!triggerChoice(trigger).words?.endsWith(inWords(trigger.about).replace(/\.$/, "")) && (
              <span class="note">{inWords(trigger.about)}</span>
            )}
          </span>
        </div>
        <Condition label="The rule" value={rule.if} facts={facts} onChange={(text) => edit({ if: text })} />
        {action !== "do" && (
          <div class="sentence">
            <span class="lead">then</span>
            <span class="words">
              {trigger.kind === "option" ? (
                <Select
                  label="Then"
                  value={rule.amount}
                  choices={[
                    { value: "no", words: "forbid it" },
                    { value: "yes", words: "allow it" },
                  ]}
                  onChange={(amount) => edit({ amount })}
                />
              ) : (
                <Select
                  label="Then"
                  value={action}
                  choices={actionsOf(trigger).map((value) => ({ value, words: ACTIONS[value] }))}
                  onChange={(to) => edit({ action: to as typeof action })}
                />
              )}
              {action !== "reroll" && trigger.kind !== "option" && (
                <Amount
                  label="Amount"
                  type={trigger.type}
                  value={rule.amount}
                  facts={action === "multiply" ? [] : facts}
                  onChange={(amount) => edit({ amount })}
                />
              )}
            </span>
          </div>
        )}
        {trigger.hasDice && (
          <Effects
            effects={rule.effects}
            facts={facts}
            isAll={action === "do"}
            onChange={(effects) => edit({ effects })}
          />
        )}
      </div>
      <div class="naming">
        <label>
          Name{" "}
          <input
            type="text"
            value={typedName}
            spellcheck={false}
            onInput={({ currentTarget }) => setName(currentTarget.value)}
          />
        </label>
        <label>
          About{" "}
          <input
            type="text"
            value={about}
            placeholder="What it stands for"
            onInput={({ currentTarget }) => setAbout(currentTarget.value)}
          />
        </label>
      </div>
      <figure>
        <figcaption>It writes:</figcaption>
        <pre>{yaml}</pre>
      </figure>
      <div role="status">
        {problems.slice(0, 3).map((message) => (
          <p key={message} class="problem">
            {message}
          </p>
        ))}
      </div>
      <div class="row">
        <button
          type="button"
          class="primary"
          disabled={problems.length > 0 && (refusal !== undefined || checked.work === work)}
          onClick={save}
        >
          {oldName === undefined ? "Add the rule" : "Change the rule"}
        </button>
        <button type="button" onClick={onClose}>
          Cancel
        </button>
      </div>
    </Dialog>
  );
}
