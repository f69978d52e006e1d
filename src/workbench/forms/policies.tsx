import type { JSX } from "preact";
import { IconButton } from "./controls/inputs.tsx";
import { labelOf, useForm } from "./form.ts";
import { freeName } from "./model/fleets.ts";
import { PolicyChoice } from "./policy-choice.tsx";
import { aboutPolicy, PolicyEditor } from "./policy-editor.tsx";
import { Card, useUnfolded } from "./ship-card.tsx";
import { get, keysOf, mapOf, textOf } from "./yaml/tree.ts";

export function Policies(): JSX.Element {
  const { draft, desk, change, focus } = useForm();
  const own = keysOf(draft.at("policies"));
  const unfolded = useUnfolded(own.length === 1 ? own : []);
  const buildOn = (parent: string): void => {
    const name = freeName(`my-${parent.replace(/^my-/, "")}`, draft.names("policies"), "-");
    unfolded.set(name, true);
    focus(`policies ${name}`);
    if (change((pen) => pen.set(["policies", name], mapOf({ extends: parent }))))
      desk.tell(`Added ${name}. Give it to a side to try it.`);
  };
  const buildButton = (name: string): JSX.Element => (
    <button type="button" class="quiet" aria-label={`Build on it: ${name}`} onClick={() => buildOn(name)}>
      Build on it
    </button>
  );
  return (
    <>
      <p class="note">A policy is a way of playing. It answers each decision that the game puts to a captain.</p>
      <div class="listed">
        {keysOf(draft.at("sides")).map((side) => (
          <PolicyChoice key={side} slot={draft.slot(["sides", side, "policy"])} label={`${side} plays`} />
        ))}
      </div>
      {own.length > 0 && <h3>The scenario's policies</h3>}
      {own.map((name, i) => {
        const path = ["policies", name];
        const policy = draft.at(...path);
        const answers = keysOf(policy)
          .filter((key) => !/^(about|extends)$/i.test(key))
          .map((key) => labelOf(key).toLowerCase());
        const parent = textOf(policy, "extends");
        const summary =
          aboutPolicy(draft, name) ||
          [parent && `Builds on ${parent}.`, answers.length > 0 && `Its own: ${answers.join(", ")}.`]
            .filter(Boolean)
            .join(" ");
        const heading = (
          <>
            {get(policy, "mix") === undefined && buildButton(name)}
            <IconButton icon="remove" label={`Remove ${name}`} onClick={() => change((pen) => pen.remove(path))} />
          </>
        );
        return (
          <Card
            key={i}
            path={path}
            kind="policies"
            unfolded={unfolded}
            heading={heading}
            summary={<p class="summary">{summary}</p>}
          >
            <PolicyEditor path={path} />
          </Card>
        );
      })}
      <h3>The game's policies</h3>
      <ul class="offers">
        {draft
          .names("policies")
          .slice(own.length)
          .map((name) => (
            <li key={name}>
              <p>
                <b>{name}</b> <span class="note">{aboutPolicy(draft, name)}</span>
              </p>
              {buildButton(name)}
            </li>
          ))}
      </ul>
    </>
  );
}
