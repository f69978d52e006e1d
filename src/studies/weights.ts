import { ownFieldSpecs } from "../engine/contract/own-vocabulary.ts";
import { typeOf } from "../engine/contract/shapes.ts";
import type { FieldSpec } from "../engine/contract/spec.ts";
import { wordsOf, wordValue } from "../expr/types.ts";
import { InputError } from "../results/problems.ts";
import type { CompareResult } from "../results/results.ts";
import type { Data, ShipSetup, SideSetup } from "../results/scenario.ts";
import { child } from "../scenario/document.ts";
import { type Source, setPath } from "../scenario/source.ts";
import { compareVariants, type Variant } from "./compare.ts";
import type { Study } from "./study.ts";

/** One step up from a field's value, unless it has no order or is at its top. */
function oneMore({ type: { shape } }: FieldSpec, value: Data | undefined): string | number | undefined {
  const set = wordsOf(typeOf(shape));
  const level = typeof value === "string" && set !== undefined ? wordValue(set, value) : value;
  if (typeof level !== "number") return undefined;
  if (shape.kind === "integer") return level < shape.max ? level + 1 : undefined;
  return set?.ordered ? set.words[level + 1 - set.first] : undefined;
}

/** A side's ships by the name under which they are written, which the copies of one ship share. */
export function shipGroups({ layers }: Source, side: SideSetup): Map<string, ShipSetup[]> {
  const groups = new Map<string, ShipSetup[]>();
  for (const ship of side.ships) {
    const stem = ship.name.replace(/-\d+$/, "");
    const group = child(layers.document, "sides", side.name, "ships", stem, "count") === undefined ? ship.name : stem;
    groups.set(group, [...(groups.get(group) ?? []), ship]);
  }
  return groups;
}

export function weightsStudy(study: Study, request: { side: string }): Promise<CompareResult> {
  const side = study.sideNamed(request.side);
  const fields = Object.entries(study.source.game.spec.ship.fields ?? {});
  const weighed = [
    ...(fields.some(([, { weigh }]) => weigh) ? fields.filter(([, { weigh }]) => weigh) : fields),
    ...Object.entries(ownFieldSpecs(study.base.scenario.fields)).filter(([, { weigh }]) => weigh),
  ];
  // Copies of one ship are raised together.
  const groups = shipGroups(study.source, study.base.scenario.sides.find(({ name }) => name === side) as SideSetup);
  const variants = [...groups].flatMap(([group, ships]) =>
    weighed.flatMap(([field, spec]): Variant[] => {
      const last = ships.flatMap(({ name, fields: own }) => {
        const raised = oneMore(spec, own[field]);
        return raised === undefined ? [] : [setPath(`${name}.${field}`, raised, "weights")];
      });
      return last.length === 0 ? [] : [{ name: `sides.${side}.ships.${group}.${field}`, arm: study.arm({ last }) }];
    }),
  );
  if (variants.length === 0)
    throw new InputError(`The ships of "${side}" have no attribute that can be raised by one.`);
  return compareVariants(study, variants, ["--side", side], side);
}
