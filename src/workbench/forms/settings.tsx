import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { fold } from "../../results/spelling.ts";
import { Field, Frame, Problems, Reset } from "./controls/field.tsx";
import { Fold } from "./controls/fold.tsx";
import { IconButton, TextInput } from "./controls/inputs.tsx";
import { Outline } from "./controls/outline.tsx";
import { labelOf, useForm } from "./form.ts";
import { fileLabel } from "./model/draft.ts";
import { isSingle } from "./model/shapes.ts";
import { NewName } from "./own-fields.tsx";
import type { FieldInfo } from "./worker/description.ts";
import { itemsOf, keysOf, textOf } from "./yaml/tree.ts";

/** What has no form but for its numbers. */
const OUTLINED = ["victory", "zones", "tables", "decks", "counters", "rolls", "values", "procedures", "turn"];
/** A game with more parameters than this gets a box to search them. */
const MOST_UNSEARCHED = 10;

function Prose({ name, about, lines }: { name: string; about: string; lines?: number }): JSX.Element {
  const { draft, change } = useForm();
  const slot = draft.slot([name]);
  const write = (text: string): unknown =>
    change((pen) => (text === "" ? pen.reset(slot) : pen.set(slot.path, text)), name);
  return (
    <Frame slot={slot} label={labelOf(name)} about={about} isWide action={slot.inherited ? undefined : false}>
      {(labelled) => (
        <TextInput {...labelled} class="prose" lines={lines} value={textOf(slot.value) ?? ""} onChange={write} />
      )}
    </Frame>
  );
}

export function ScenarioForm(): JSX.Element {
  const { draft } = useForm();
  const includes = itemsOf(draft.at("include")).join(", ");
  return (
    <>
      <div class="listed">
        <Prose name="name" about="" />
        <Prose name="about" about="" lines={3} />
        {draft.game.scenario.map((info) => (
          <Field
            key={info.name}
            slot={draft.field([], info)}
            info={info}
            label={info.name === "maxTurns" ? "Turn limit" : undefined}
          />
        ))}
      </div>
      <p class="note afterword">
        The game is {draft.game.title}. {includes && `This file is laid over ${includes}.`}
      </p>
    </>
  );
}

export function Param({ name }: { name: string }): JSX.Element {
  const { draft, change } = useForm();
  const slot = draft.slot(["params", name]);
  const remove = (
    <IconButton icon="remove" label={`Remove ${name}`} onClick={() => change((pen) => pen.remove(slot.path))} />
  );
  return (
    <Frame slot={slot} label={name} about="" action={slot.inherited ? <Reset slot={slot} label={name} /> : remove}>
      {(labelled) => (
        <TextInput
          {...labelled}
          value={textOf(slot.value) ?? ""}
          number={{}}
          onChange={(text) => text && change((pen) => pen.set(slot.path, text), `params ${name}`)}
        />
      )}
    </Frame>
  );
}

export function Parameters(): JSX.Element {
  const { draft } = useForm();
  const { parameters, dice, home } = draft.game;
  const [sought, seek] = useState("");
  // The order is settled once, so that nothing moves while it is being changed.
  const [written] = useState(() =>
    parameters.filter(({ name }) => draft.at(home, name) !== undefined).map(({ name }) => name),
  );
  const matches = ({ name, about }: FieldInfo): boolean =>
    fold(`${name} ${labelOf(name)} ${about}`).includes(fold(sought));
  const shown = parameters.filter(matches);
  const isTable = ({ shape }: FieldInfo): boolean =>
    !isSingle(shape) && shape.kind !== "list" && shape.kind !== "either";
  const fieldsOf = (infos: FieldInfo[]): JSX.Element => (
    <div class="listed">
      {infos.map((info) => (
        <Field key={info.name} slot={draft.parameter(info)} info={info} />
      ))}
    </div>
  );
  const [first, rest] = [
    shown.filter(({ name }) => written.includes(name)),
    shown.filter(({ name }) => !written.includes(name)),
  ];
  const [tables, plain] = sought ? [[], rest] : [rest.filter(isTable), rest.filter((info) => !isTable(info))];
  const params = keysOf(draft.at("params"));
  return (
    <>
      {parameters.length > MOST_UNSEARCHED && (
        <input
          type="search"
          class="search"
          aria-label="Find a parameter"
          placeholder={`Find among ${parameters.length} parameters`}
          value={sought}
          onInput={({ currentTarget }) => seek(currentTarget.value)}
        />
      )}
      <Fold title="Numbers of your own" note={params.join(", ")} paths={[["params"]]} startsOpen={params.length > 0}>
        <p class="note">A house rule or a policy can read one, and a study can vary it.</p>
        <div class="listed">
          {params.map((name) => (
            <Param key={name} name={name} />
          ))}
        </div>
        <NewName what="number" under={["params"]} start={() => "1"} />
      </Fold>
      {first.length > 0 && <h3>Set by this scenario</h3>}
      {fieldsOf(first)}
      {plain.length > 0 && <h3>{home === "map" ? "The map" : `The rules of ${draft.game.title}`}</h3>}
      {fieldsOf(plain)}
      {sought && shown.length === 0 && <p class="note">No parameter has that in its name or its help.</p>}
      <Problems path={[home]} except={[...parameters.map(({ name }) => [home, name]), ["rules", "dice"]]} />
      {tables.length > 0 && (
        <Fold
          title="The game's tables"
          note={tables.map(({ name }) => labelOf(name).toLowerCase()).join(", ")}
          paths={tables.map(({ name }) => [home, name])}
        >
          {fieldsOf(tables)}
        </Fold>
      )}
      {dice.length > 0 && (
        <Fold title="Dice" note={keysOf(draft.at("rules", "dice")).join(", ")} paths={[["rules", "dice"]]}>
          <div class="listed">
            {dice.map((info) => (
              <Field
                key={info.name}
                slot={draft.field(["rules", "dice"], info)}
                info={{ ...info, shape: info.usual ? info.shape : { kind: "optional", of: info.shape } }}
              />
            ))}
          </div>
        </Fold>
      )}
      {OUTLINED.filter((key) => draft.at(key) !== undefined).map((key) => {
        const origin = draft.origin([key]);
        return (
          <Fold
            key={key}
            title={labelOf(key)}
            note={key === "victory" ? "" : keysOf(draft.at(key)).join(", ")}
            paths={[[key]]}
          >
            {origin && <p class="note">From {fileLabel(origin)}. Your changes are laid over it.</p>}
            <Outline path={[key]} />
            <Problems path={[key]} />
            {origin && <Reset slot={draft.slot([key])} label={`the ${key}`} />}
          </Fold>
        );
      })}
    </>
  );
}
