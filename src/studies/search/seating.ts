// Writes the plans that a search found into a scenario, as policies like any other.
import { seatedPolicy } from "../../engine/compile/mixes.ts";
import type { Plan, PlanMix } from "../../engine/play/plan.ts";
import type { Play } from "../../results/play.ts";
import type { Fields, Policy, SideSetup } from "../../results/scenario.ts";
import { findWord } from "../../results/spelling.ts";
import { fullPath } from "../../scenario/paths.ts";
import { setPath } from "../../scenario/source.ts";
import type { Contender, Study } from "../study.ts";
import type { Arena } from "./arena.ts";
import { alone } from "./gain.ts";
import { policyOf } from "./written.ts";

const FROM = "the search";

type Seats = Pick<Arena, "arm" | "menus">;

export function writtenPolicy(study: Study, { arm, menus }: Seats, plan: Plan): Fields {
  const base = arm.scenario.policies.find(({ name }) => name === plan.base) as Policy;
  return policyOf(menus, plan, base, study.source.names("policies").includes(base.name));
}

/** Ships that follow a policy of their own keep it. */
export function keptWarnings(sides: readonly SideSetup[]): string[] {
  const kept = sides.flatMap((side) => side.ships.filter(({ policy }) => policy !== seatedPolicy(side)));
  return kept.length === 0 ? [] : [`These ships kept their own policies: ${kept.map(({ name }) => name).join(", ")}.`];
}

function withPlay(arm: Contender, { policies, seats }: Pick<Play, "policies" | "seats">): Contender {
  const paths = [
    ...Object.entries(policies).map(([name, policy]) => [`policies.${name}`, policy] as const),
    ...Object.entries(seats),
  ];
  return arm.amended(paths.map(([path, value]) => setPath(path, value, FROM)));
}

/** Such as `Red-strong`, unless the scenario has that name already. */
function freeName(study: Study, side: string, label: string): string {
  const taken = study.source.names("policies");
  for (let number = 1; ; number++) {
    const name = `${side}-${label}${number === 1 ? "" : number}`;
    if (!taken.some((other) => findWord(name, [other, other.replace(/-\d+$/, "")]))) return name;
  }
}

/** In full, as a file must spell it: a copy of a ship is under `copies`. */
function policyPath({ source }: Study, side: SideSetup, ship: string): string {
  return fullPath(source.layers.document, `sides.${side.name}.ships.${ship}.policy`, { file: FROM }).join(".");
}

function playOfSide(study: Study, arena: Seats, side: SideSetup, mix: PlanMix, label: string): Play {
  const name = freeName(study, side.name, label);
  const members = mix.map(({ plan, share }, i) => ({
    name: mix.length === 1 ? name : `${name}-${i + 1}`,
    plan,
    share,
  }));
  const shares = Object.fromEntries(members.map((member) => [member.name, member.share]));
  const policies = Object.fromEntries(members.map((member) => [member.name, writtenPolicy(study, arena, member.plan)]));
  if (mix.length > 1) policies[name] = { mix: shares };

  const seated = seatedPolicy(side);
  const ofSide = side.policy === seated ? { [`sides.${side.name}.policy`]: name } : {};
  // A ship that names the same policy for itself, or whose class does, doesn't follow its side's to the new one.
  const ships = withPlay(arena.arm, { policies, seats: ofSide }).scenario.sides.flatMap((one) => one.ships);
  const left = side.ships.filter(
    (ship) => ship.policy === seated && ships.some((now) => now.name === ship.name && now.policy !== name),
  );
  const ofShips = left.map((ship) => [policyPath(study, side, ship.name), name]);
  return { mix: { [side.name]: shares }, policies, seats: { ...ofSide, ...Object.fromEntries(ofShips) } };
}

/** The arena's scenario with one or both sides playing as given. `label` goes into the policies' names. */
export function seat(
  study: Study,
  arena: Seats,
  mixes: readonly (PlanMix | undefined)[],
  label: string,
): { arm: Contender; play: Play } {
  const sides = arena.arm.scenario.sides.flatMap((side, i) => {
    const mix = mixes[i];
    return mix === undefined ? [] : [playOfSide(study, arena, side, mix, label)];
  });
  const all = <Key extends keyof Play>(key: Key): Play[Key] => Object.assign({}, ...sides.map((side) => side[key]));
  const play = { mix: all("mix"), policies: all("policies"), seats: all("seats") };
  const arm = withPlay(arena.arm, play);
  // Nobody wrote these lines, so nobody is warned if one is never taken.
  for (const { decisions } of arm.scenario.policies)
    for (const decision of decisions) if (Object.hasOwn(play.policies, decision.from)) decision.builtIn = true;
  return { arm, play };
}

/** The arena's scenario with one side playing a plan, and the other as written. */
export function seatOne(study: Study, arena: Seats, side: number, plan: Plan): Contender {
  const mixes = arena.arm.scenario.sides.map((_, i) => (i === side ? alone(plan) : undefined));
  return seat(study, arena, mixes, "optimized").arm;
}
