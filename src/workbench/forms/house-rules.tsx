import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { findWord } from "../../results/spelling.ts";
import { useCall } from "../engine/use-call.ts";
import { Problems, Reset } from "./controls/field.tsx";
import { Fold } from "./controls/fold.tsx";
import { IconButton } from "./controls/inputs.tsx";
import { Outline } from "./controls/outline.tsx";
import { yesNoText } from "./controls/value-input.tsx";
import { labelOf, useForm } from "./form.ts";
import { fileLabel, isOn } from "./model/draft.ts";
import { readRule } from "./model/simple-rule.ts";
import { RuleBuilder } from "./rule-builder.tsx";
import { Param } from "./settings.tsx";
import type { Recipe } from "./worker/recipes.ts";
import { CannotEdit, lineOf } from "./yaml/parse.ts";
import { inline } from "./yaml/spell.ts";
import { entriesOf, get, keysOf, put, same, textOf } from "./yaml/tree.ts";

/** In characters. A longer rule is folded away, so that the switches can be seen together. */
const LONGEST_UNFOLDED = 140;

function HouseRule({ name, onEdit }: { name: string; onEdit(): void }): JSX.Element {
  const { draft, desk, menus, change } = useForm();
  const path = ["houseRules", name];
  const rule = draft.at(...path);
  const origin = draft.origin(path);
  const enabled = draft.slot([...path, "enabled"]);
  const isSwitchedOn = isOn(enabled.value);
  // Back at the state that it would have anyway, the file says nothing of it.
  const toggle = (): unknown =>
    change((pen) =>
      isOn(enabled.inherited?.value) === isSwitchedOn
        ? pen.set(enabled.path, yesNoText(!isSwitchedOn, enabled.value ?? "true"))
        : pen.reset(enabled),
    );
  const read = [...inline(rule ?? null).matchAll(/params\.([\w-]+)/g)].map((match) => match[1] as string);
  const params = keysOf(draft.at("params")).filter((param) => findWord(param, read));
  const outline = <Outline path={path} hidden={["about", "enabled"]} />;
  const isLong = inline(put(rule, ["about"], undefined)).length > LONGEST_UNFOLDED;
  const isSimple = menus && origin === undefined && readRule(rule, menus) !== undefined;
  return (
    <fieldset class={`card rule${isSwitchedOn ? "" : " off"}`} aria-label={name}>
      <div class="heading">
        <label class="name">
          <input
            type="checkbox"
            role="switch"
            aria-checked={isSwitchedOn}
            checked={isSwitchedOn}
            data-focus={`rule ${name}`}
            onChange={toggle}
          />
          {labelOf(name)}
        </label>
        {origin && <span class="note">from {fileLabel(origin)}</span>}
        {origin === undefined && (
          <button
            type="button"
            class="quiet"
            aria-label={isSimple ? `Edit ${name}` : `Edit as text: ${name}`}
            onClick={isSimple ? onEdit : () => desk.reveal(desk.work.main, lineOf(draft.text, path))}
          >
            {isSimple ? "Edit" : "Edit as text"}
          </button>
        )}
        {origin ? (
          <Reset slot={draft.slot(path)} label={name} />
        ) : (
          <IconButton
            icon="remove"
            label={`Remove ${name}`}
            onClick={() => change((pen) => pen.remove(path)) && desk.tell(`Removed ${name}.`)}
          />
        )}
      </div>
      {textOf(rule, "about") && <p class="about">{textOf(rule, "about")}</p>}
      {isLong ? <Fold title="How it works">{outline}</Fold> : outline}
      {params.length > 0 && (
        <div class="listed">
          {params.map((param) => (
            <Param key={param} name={param} />
          ))}
        </div>
      )}
      <Problems path={path} />
    </fieldset>
  );
}

function Cookbook(): JSX.Element {
  const { desk, draft, change, focus } = useForm();
  const [work] = useState(desk.work);
  const { value: recipes, error } = useCall(desk.engine, "recipes", work, []);
  const rulesOf = ({ keys }: Recipe): string[] => keysOf(get(keys, "houseRules"));
  const add = (recipe: Recipe): unknown =>
    change((pen) => {
      for (const [key, named] of recipe.keys)
        for (const [name, tree] of entriesOf(named)) {
          const there = draft.at(key, name);
          if (there !== undefined && !same(there, tree) && key !== "params")
            throw new CannotEdit(
              `The scenario already has "${name}" among its ${key}.`,
              lineOf(draft.text, [key, name]),
            );
          const about = key === "houseRules" ? (textOf(tree, "about") ?? recipe.about) : undefined;
          if (there === undefined)
            pen.set(
              [key, name],
              about ? new Map([["about", about], ...entriesOf(put(tree, ["about"], undefined))]) : tree,
            );
        }
      focus(`rule ${rulesOf(recipe)[0]}`);
    });
  if (recipes === undefined) return <p class="note">{error?.message ?? "Looking…"}</p>;
  if (recipes.length === 0) return <p class="note">The cookbook has no rules for this game.</p>;
  return (
    <ul class="offers">
      {recipes.map((recipe) => {
        const isThere = rulesOf(recipe).some((name) => draft.at("houseRules", name) !== undefined);
        return (
          <li key={recipe.name}>
            <p>
              <b>{recipe.name}</b> <span class="note">{recipe.about}</span>
            </p>
            <button
              type="button"
              class="quiet"
              aria-label={`${isThere ? "Added" : "Add"} ${recipe.name}`}
              disabled={isThere}
              onClick={() => add(recipe)}
            >
              {isThere ? "Added" : "Add"}
            </button>
          </li>
        );
      })}
    </ul>
  );
}

export function HouseRules(): JSX.Element {
  const { draft, menus } = useForm();
  const [building, setBuilding] = useState<{ name?: string }>();
  const names = keysOf(draft.at("houseRules"));
  return (
    <>
      <p class="note">
        {names.length === 0
          ? "A house rule changes the game. This scenario has none yet."
          : "Switch a rule off to see the battle without it. It stays in the file."}
      </p>
      {names.map((name, i) => (
        <HouseRule key={i} name={name} onEdit={() => setBuilding({ name })} />
      ))}
      <Problems path={["houseRules"]} except={names.map((name) => ["houseRules", name])} />
      <div class="row afterword">
        <button type="button" class="primary" disabled={menus === undefined} onClick={() => setBuilding({})}>
          Build a rule
        </button>
        {menus === undefined && <span class="note">Its menus need a scenario with no problems.</span>}
      </div>
      <Fold title="Add one from the cookbook">
        <Cookbook />
      </Fold>
      {building && menus && <RuleBuilder name={building.name} menus={menus} onClose={() => setBuilding(undefined)} />}
    </>
  );
}
