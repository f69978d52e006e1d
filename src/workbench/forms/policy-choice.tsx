import type { JSX } from "preact";
import { Frame } from "./controls/field.tsx";
import { Fold } from "./controls/fold.tsx";
import { Select } from "./controls/inputs.tsx";
import { useForm } from "./form.ts";
import type { Slot } from "./model/draft.ts";
import { aboutPolicy, PolicyEditor, policyChoices } from "./policy-editor.tsx";
import { get, keysOf, textOf } from "./yaml/tree.ts";

const IN_PLACE = "…";

/** `usual` says whose policy holds if none is chosen. For a side, that is the game's first. */
export function PolicyChoice({
  slot,
  usual,
  label = "Policy",
}: {
  slot: Slot;
  usual?: string;
  label?: string;
}): JSX.Element {
  const { draft, change } = useForm();
  const isInPlace = slot.value instanceof Map;
  const name = textOf(slot.value) ?? (usual ? "" : (keysOf(get(draft.game.builtIns, "policies"))[0] ?? ""));
  const choices = [
    ...(usual && !slot.inherited ? [{ value: "", words: usual }] : []),
    ...(isInPlace ? [{ value: IN_PLACE, words: "its own, as below" }] : []),
    ...policyChoices(draft),
  ];
  const choose = (chosen: string): unknown =>
    change((pen) => (chosen === "" ? pen.reset(slot) : pen.set(slot.path, chosen)));
  return (
    <>
      <Frame slot={slot} label={label} about={isInPlace ? "" : aboutPolicy(draft, name)}>
        {(labelled) => <Select {...labelled} value={isInPlace ? IN_PLACE : name} choices={choices} onChange={choose} />}
      </Frame>
      {isInPlace && draft.at(...slot.path) !== undefined && (
        <Fold title="Its own policy" note={keysOf(slot.value).join(", ")}>
          <PolicyEditor path={slot.path} />
        </Fold>
      )}
    </>
  );
}
