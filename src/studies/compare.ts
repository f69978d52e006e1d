import { InputError } from "../results/problems.ts";
import type { CompareResult, VariantLabel } from "../results/results.ts";
import { findWord } from "../results/spelling.ts";
import { setPath, switchRule } from "../scenario/source.ts";
import { compareFigures } from "./figures.ts";
import { measure } from "./measure.ts";
import { type Contender, requireName, type Study } from "./study.ts";

export interface CompareRequest {
  /** Variants, or house rules to switch. With none, and no `ban` or `swap`: all of both. */
  variants?: readonly string[];
  /** Options to forbid, one at a time: `action.repair` for both sides, or `Red.action.repair` for one. */
  ban?: readonly string[];
  /** Whether to try the sides in each other's seats. */
  swap?: boolean;
}

export type Variant = VariantLabel & { arm: Contender };

function switched(study: Study, name: string): Variant {
  const enabled = !study.base.scenario.houseRules.find((rule) => rule.name === name)?.enabled;
  return {
    name: `${enabled ? "with" : "without"} ${name}`,
    rule: { name, enabled },
    arm: study.arm({ last: [switchRule(name, enabled)] }),
  };
}

function fromFile(study: Study, written: string): Variant {
  const { name, overrides } = study.source.variant(written);
  return { name, arm: study.arm({ variant: overrides }) };
}

function banned(study: Study, written: string): Variant {
  const { catalogue, scenario } = study.base;
  const withSides = catalogue
    .filter(({ name }) => name.startsWith("chosen."))
    .map(({ name }) => name.slice("chosen.".length));
  const ban = requireName("option to ban", written, [
    ...new Set(withSides.map((name) => name.replace(/^[^.]*\./, ""))),
    ...withSides,
  ]);
  const side = withSides.includes(ban)
    ? scenario.sides.find(({ name }) => ban.startsWith(`${name}.`))?.name
    : undefined;
  const quoted = side?.includes("'") ? `"${side}"` : `'${side}'`;
  const rule = {
    modify: `legal.${ban.slice(side === undefined ? 0 : side.length + 1)}`,
    ...(side && { if: `side == sides[${quoted}]` }),
    set: false,
  };
  return {
    name: `ban ${ban}`,
    arm: study.arm({ last: [setPath(`houseRules.ban ${ban.replaceAll(".", " ")}`, rule, `--ban ${written}`)] }),
  };
}

function swapped(study: Study): Variant {
  return { name: "swap", arm: study.arm({ last: [setPath("swapSides", !study.base.settings.swapSides, "--swap")] }) };
}

export async function compareVariants(
  study: Study,
  variants: readonly Variant[],
  flags: readonly string[],
  side?: string,
): Promise<CompareResult> {
  const arms = [study.base, ...variants.map(({ arm }) => arm)];
  const labels = variants.map(({ name, rule }) => ({ name, rule }));
  const { header, ...counted } = await measure(study, [arms], flags, {
    outline: { kind: side === undefined ? "compare" : "weights", variants: labels, side },
  });
  return compareFigures({ ...header, ...counted, scenario: study.base.scenario }, variants, side);
}

export function compareStudy(
  study: Study,
  { variants: named = [], ban = [], swap = false }: CompareRequest,
): Promise<CompareResult> {
  const inFile = study.source.names("variants");
  const rules = study.base.scenario.houseRules.map(({ name }) => name);
  const chosen = [...new Set(named.map((name) => requireName("variant or house rule", name, [...inFile, ...rules])))];
  const variants =
    chosen.length === 0 && ban.length === 0 && !swap
      ? [...inFile.map((name) => fromFile(study, name)), ...rules.map((name) => switched(study, name))]
      : chosen.map((name) => (findWord(name, inFile) ? fromFile(study, name) : switched(study, name)));
  variants.push(...ban.map((option) => banned(study, option)), ...(swap ? [swapped(study)] : []));
  if (variants.length === 0)
    throw new InputError(
      'There is nothing to compare. Give the scenario "variants" or "houseRules", or use --ban or --swap.',
    );
  return compareVariants(study, variants, [
    ...chosen,
    ...ban.flatMap((option) => ["--ban", option]),
    ...(swap ? ["--swap"] : []),
  ]);
}
