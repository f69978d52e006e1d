import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sideColours } from "../../player/colours.ts";
import { Field, Problems } from "./controls/field.tsx";
import { Fold } from "./controls/fold.tsx";
import { AddButton, choicesOf, IconButton, NameInput, Select } from "./controls/inputs.tsx";
import { labelOf, useForm } from "./form.ts";
import type { Draft } from "./model/draft.ts";
import { addShip, fleetNames, freeName, renameEverywhere, shipPath } from "./model/fleets.ts";
import { OwnFields } from "./own-fields.tsx";
import { PolicyChoice } from "./policy-choice.tsx";
import { PasteDialog } from "./sheet-dialog.tsx";
import { Card, ClassChoice, ShipCard, type Unfolded, useUnfolded } from "./ship-card.tsx";
import { ShipFields, ShipSummary } from "./ship-fields.tsx";
import { keysOf, mapOf, textOf } from "./yaml/tree.ts";

/** With more ships than this, they start folded. */
const MOST_UNFOLDED = 2;
/** Every card is drawn again at each keystroke, so a large fleet is shown this many ships at a time. */
const SHIPS_AT_A_TIME = 30;

const shipsOf = (draft: Draft, side: string): string[] => keysOf(draft.at("sides", side, "ships"));

/** Such as "3 ships, 210 points". It says only what plain numbers tell. */
function strengthOf(draft: Draft, side: string): string {
  let [ships, points] = [0, 0];
  for (const ship of shipsOf(draft, side)) {
    const path = shipPath(side, ship);
    const count = Number(textOf(draft.at(...path, "count")) ?? 1);
    const costOf = (copy?: string): number =>
      Number(
        textOf((copy ? draft.fieldsOf([...path, "copies", copy], path) : draft.fieldsOf(path))({ name: "cost" }).value),
      );
    const odd = keysOf(draft.at(...path, "copies"));
    ships += count;
    if (count !== 0) points += odd.reduce((sum, copy) => sum + costOf(copy), (count - odd.length) * costOf());
  }
  if (Number.isNaN(ships)) return "";
  return `${ships} ${ships === 1 ? "ship" : "ships"}${points > 0 ? `, ${points} points` : ""}`;
}

function AddShip({ side, unfolded }: { side: string; unfolded: Unfolded }): JSX.Element {
  const { draft, change, focus } = useForm();
  const classes = draft.names("classes");
  const [chosen, choose] = useState<string>();
  const className =
    chosen ?? textOf(draft.at(...shipPath(side, shipsOf(draft, side).at(-1) ?? ""), "class")) ?? classes[0] ?? "";
  const add = (): unknown =>
    change((pen) => {
      const name = addShip(pen, side, className || undefined);
      unfolded.set(name, true);
      focus(`ships ${name}`);
    });
  return (
    <div class="row adding">
      <AddButton label={`Add a ship to ${side}`} onClick={add}>
        Add a ship
      </AddButton>
      {classes.length > 0 && (
        <span class="note" aria-hidden="true">
          of the class
        </span>
      )}
      {classes.length > 0 && (
        <Select
          label={`Class of the next ship of ${side}`}
          value={className}
          choices={[...choicesOf(classes), { value: "", words: "no class" }]}
          onChange={choose}
        />
      )}
    </div>
  );
}

function Side({ name, index, unfolded }: { name: string; index: number; unfolded: Unfolded }): JSX.Element {
  const { draft, change } = useForm();
  const path = ["sides", name];
  const fields = draft.sideFields(name);
  const slots = fields.map((info) => draft.field(path, info));
  const changed = slots.flatMap((slot, i) =>
    slot.isOwn ? `${labelOf(fields[i]?.name ?? "").toLowerCase()}: ${slot.value}` : [],
  );
  const ships = shipsOf(draft, name);
  const [most, setMost] = useState(SHIPS_AT_A_TIME);
  const shown = ships.filter((ship, i) => i < most || unfolded.has(ship));
  const inner = [...shown.map((ship) => shipPath(name, ship)), [...path, "policy"], ...slots.map((slot) => slot.path)];
  return (
    <section class={`side side-${index % 2}`} aria-label={name}>
      <div class="heading">
        <NameInput
          label="Name of the side"
          value={name}
          focusKey={`sides ${name}`}
          onChange={(to) => change((pen) => renameEverywhere(pen, "sides", path, to))}
        />
        <span class="note">{strengthOf(draft, name)}</span>
        {keysOf(draft.at("sides")).length > 2 && (
          <IconButton icon="remove" label={`Remove ${name}`} onClick={() => change((pen) => pen.remove(path))} />
        )}
      </div>
      <div class="listed">
        <PolicyChoice slot={draft.slot([...path, "policy"])} />
      </div>
      {shown.map((ship, i) => (
        <ShipCard key={i} side={name} name={ship} unfolded={unfolded} />
      ))}
      {shown.length < ships.length && (
        <button type="button" class="quiet" onClick={() => setMost(most + SHIPS_AT_A_TIME)}>
          Show more of {name} ({ships.length - shown.length} not shown)
        </button>
      )}
      <Problems path={path} except={inner} />
      <AddShip side={name} unfolded={unfolded} />
      {fields.length > 0 && (
        <Fold title="More about this side" note={changed.join(", ")} paths={slots.map((slot) => slot.path)}>
          <div class="listed">
            {fields.map((info) => (
              <Field key={info.name} slot={draft.field(path, info)} info={info} />
            ))}
          </div>
        </Fold>
      )}
    </section>
  );
}

function Classes(): JSX.Element {
  const { draft, change, focus } = useForm();
  const unfolded = useUnfolded();
  const add = (): void => {
    const name = freeName("my-class", draft.names("classes"), "-");
    unfolded.set(name, true);
    focus(`classes ${name}`);
    change((pen) => pen.set(["classes", name], mapOf({ class: draft.names("classes")[0] })));
  };
  return (
    <>
      <p class="note">A class gives its ships whatever they don't say for themselves. It may build on another.</p>
      {keysOf(draft.at("classes")).map((name, i) => {
        const path = ["classes", name];
        const heading = (
          <>
            <ClassChoice path={path} label="Builds on" />
            <IconButton icon="remove" label={`Remove ${name}`} onClick={() => change((pen) => pen.remove(path))} />
          </>
        );
        return (
          <Card
            key={i}
            path={path}
            kind="classes"
            unfolded={unfolded}
            heading={heading}
            summary={<ShipSummary path={path} />}
          >
            <ShipFields path={path} />
          </Card>
        );
      })}
      <AddButton onClick={add}>Add a class</AddButton>
    </>
  );
}

export function Fleets(): JSX.Element {
  const { draft, desk, change, focus } = useForm();
  const sides = keysOf(draft.at("sides"));
  const ships = sides.flatMap((side) => shipsOf(draft, side));
  const unfolded = useUnfolded(ships.length <= MOST_UNFOLDED ? ships : []);
  const [isPasting, setPasting] = useState(false);
  const addSide = (): void => {
    const name = freeName(sides.length === 0 ? "Red" : "Blue", fleetNames(draft));
    focus(`sides ${name}`);
    change((pen) => addShip(pen, name, draft.names("classes")[0]));
  };
  return (
    <>
      {draft.example && !draft.example.inPlace && (
        <p class="note">These are the game's example fleets. Your first change copies them into your file.</p>
      )}
      <div style={sideColours(sides)}>
        {sides.map((name, i) => (
          <Side key={i} name={name} index={i} unfolded={unfolded} />
        ))}
      </div>
      <Problems path={["sides"]} except={sides.map((side) => ["sides", side])} />
      {sides.length < 2 && <AddButton onClick={addSide}>Add a side</AddButton>}
      <div class="row afterword">
        <button type="button" onClick={() => setPasting(true)}>
          Paste from a spreadsheet
        </button>
        <span class="note">Dashed boxes hold what a class, an include or the game gives.</span>
      </div>
      <Fold title="Classes" note={keysOf(draft.at("classes")).join(", ")} paths={[["classes"]]}>
        <Classes />
      </Fold>
      <Fold title="Fields of your own" note={keysOf(draft.at("fields")).join(", ")} paths={[["fields"]]}>
        <OwnFields />
      </Fold>
      {isPasting && <PasteDialog desk={desk} onClose={() => setPasting(false)} />}
    </>
  );
}
