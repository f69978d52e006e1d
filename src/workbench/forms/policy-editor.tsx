import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { findWord, fold } from "../../results/spelling.ts";
import { Field, Frame, Problems, Reset } from "./controls/field.tsx";
import { Fold } from "./controls/fold.tsx";
import { type Choice, Select } from "./controls/inputs.tsx";
import { Outline } from "./controls/outline.tsx";
import { labelOf, useForm } from "./form.ts";
import type { Draft } from "./model/draft.ts";
import { pathKey } from "./model/layers.ts";
import { type Line, readLines, writeLines } from "./model/policy-lines.ts";
import { factsAt } from "./model/simple-rule.ts";
import { PolicyLines } from "./policy-lines.tsx";
import type { Decision, Menus } from "./worker/menus.ts";
import { inline } from "./yaml/spell.ts";
import { get, keysOf, type Path, type Tree, textOf } from "./yaml/tree.ts";

export function aboutPolicy(draft: Draft, name: string): string {
  return textOf(draft.at("policies", name) ?? get(draft.game.builtIns, "policies", name), "about") ?? "";
}

export function policyChoices(draft: Draft): Choice[] {
  return draft.names("policies").map((name) => ({
    value: name,
    about: aboutPolicy(draft, name),
    group: draft.at("policies", name) === undefined ? "The game's" : "The scenario's",
  }));
}

function summaryOf(lines: readonly Line[]): string {
  const [first] = lines;
  if (first === undefined) return "the game decides";
  const answer = typeof first.do === "string" ? first.do : inline(first.do).replace(/^[{[] ?| ?[}\]]$/g, "");
  return lines.length > 1 ? `${lines.length} lines` : first.if ? `${answer}, if ${first.if}` : answer;
}

interface AnswerProps {
  policy: Path;
  decision: Decision;
  menus: Menus;
  ancestors: readonly [string, Tree][];
}

/** Lines that are inherited are shown as they stand. The first change copies them into this policy. */
function Answer({ policy, decision, menus, ancestors }: AnswerProps): JSX.Element {
  const { draft, change } = useForm();
  const [from, parent] = ancestors.find(([, tree]) => get(tree, decision.name) !== undefined) ?? [];
  const slot = draft.slot(
    [...policy, decision.name],
    from ? { value: get(parent, decision.name) ?? null, from } : undefined,
  );
  const lines = readLines(slot.value, decision);
  const label = labelOf(decision.name);
  const write = (changed: Line[], group?: string): unknown =>
    change(
      (pen) => pen.set(slot.path, writeLines(changed, decision, slot.value, draft.under(slot.path) instanceof Map)),
      group && pathKey([...slot.path, group]),
    );
  const note = `${summaryOf(lines)}${!slot.isOwn && slot.inherited ? `, as in ${slot.inherited.from}` : ""}`;
  return (
    <div class={`decision ${slot.isOwn ? "own" : "inherited"}`}>
      <Fold title={label} note={note} paths={[slot.path]}>
        <fieldset aria-label={label}>
          <p class="note">
            {decision.about} {lines.length > 1 && "The first line that holds, and is legal, is taken."}
          </p>
          <PolicyLines
            path={slot.path}
            lines={lines}
            decision={decision}
            facts={factsAt(decision, menus)}
            onChange={write}
          >
            <Reset slot={slot} label={label} />
          </PolicyLines>
          <Problems path={slot.path} />
        </fieldset>
      </Fold>
    </div>
  );
}

/** A policy of the scenario's own, or one that is written in place for a side or a ship. */
export function PolicyEditor({ path }: { path: Path }): JSX.Element {
  const { draft, menus, change } = useForm();
  const policy = draft.at(...path);
  const name = fold(`${path[0]}`) === "policies" ? `${path[1]}` : "";
  // Those that it answers itself come first. The order is settled once, so that nothing moves while it is being changed.
  const [answered] = useState(() => keysOf(policy));
  if (menus === undefined || get(policy, "mix") !== undefined)
    return (
      <>
        <Outline path={path} />
        <Problems path={path} />
      </>
    );
  const ancestors = draft.ancestors("policies", policy, name);
  const parent = draft.slot([...path, "extends"]);
  const parents = policyChoices(draft).filter(
    ({ value }) => value !== name || get(draft.game.builtIns, "policies", name),
  );
  const parentName = ancestors[0]?.[0] ?? textOf(parent.value) ?? "";
  const isAnswered = ({ name: key }: Decision): number => Number(findWord(key, answered) !== undefined);
  const [looker, lookAhead] = ancestors.find(([, tree]) => get(tree, "lookAhead") !== undefined) ?? ["the game"];
  const keys = [...menus.decisions.map((decision) => decision.name), "extends", "lookAhead"];
  return (
    <>
      <div class="listed">
        <Frame slot={parent} label="Builds on" about={aboutPolicy(draft, parentName)}>
          {(labelled) => (
            <Select
              {...labelled}
              value={parentName}
              choices={parents}
              onChange={(to) => change((pen) => pen.set(parent.path, to))}
            />
          )}
        </Frame>
      </div>
      {menus.decisions
        .toSorted((a, b) => isAnswered(b) - isAnswered(a))
        .map((decision) => (
          <Answer key={decision.name} policy={path} decision={decision} menus={menus} ancestors={ancestors} />
        ))}
      <Fold title="More" paths={[[...path, "lookAhead"]]}>
        <div class="listed">
          <Field
            slot={draft.slot([...path, "about"])}
            info={{ name: "about", about: "A note for readers.", shape: { kind: "text" } }}
          />
          <Field
            slot={draft.slot([...path, "lookAhead"], { value: get(lookAhead, "lookAhead") ?? "0", from: looker })}
            info={draft.game.lookAhead}
          />
        </div>
      </Fold>
      <Problems path={path} except={keys.map((key) => [...path, key])} />
    </>
  );
}
