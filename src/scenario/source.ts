import type { Program, Question } from "../engine/compile/program.ts";
import { isAdded, ownFieldSpecs } from "../engine/contract/own-vocabulary.ts";
import type { Game } from "../engine/contract/rule-set.ts";
import type { ShapeData } from "../engine/contract/shapes.ts";
import type { FieldSpecs } from "../engine/contract/spec.ts";
import { describeThrown } from "../engine/faults.ts";
import { Simulation } from "../engine/simulation.ts";
import type { ShipState, SideState } from "../engine/state/entity.ts";
import type { TrialFault } from "../results/job.ts";
import { InputError, type Position, type Problem, ProductError } from "../results/problems.ts";
import type { Policy, Scenario } from "../results/scenario.ts";
import { findWord, fold, unknown } from "../results/spelling.ts";
import type { MetricInfo } from "../results/tally.ts";
import { child, type Entry, entriesOf, fromData, keysOf, type Mapping, merge, type Node } from "./document.ts";
import { parseYaml } from "./files/yaml.ts";
import { applyOverride, type Layers, type Override } from "./paths.ts";
import { isEnabled, setsOf } from "./resolve/house-rules.ts";
import { readOwnFields } from "./resolve/own-fields.ts";

import { Reader } from "./resolve/reader.ts";
import { type Identity, readScenario, type Settings, tagsIn } from "./resolve/scenario.ts";
import {
  ambiguousNumbers,
  describeWarning,
  findMisspellings,
  misspellingWarning,
  textsIn,
  unreadParams,
  withLikelyCause,
} from "./warnings.ts";

/** A scenario with some paths set, resolved and checked. */
export interface Arm {
  scenario: Scenario;
  settings: Settings;
  catalogue: MetricInfo[];
  /** What is probably a mistake in it, each with its place. */
  warnings: string[];
  /** Turns a fault in one of its trials into an error that names the place. `replay` is the flags that repeat it.
   * A search's trial has none, since it was not played as written. */
  explain(fault: TrialFault, replay: string | undefined): Error;
}

export interface RuleSetSource {
  game: Game;
  ruleset: Scenario["ruleset"];
  /** The URL of a plug-in's module. */
  plugin?: string;
}

const builtInsByGame = new WeakMap<Game, Mapping>();

export const LOOK_AHEAD = "look-ahead";

/** Nothing, for a game that already uses either name. */
function lookAheadPolicy({ spec }: Game, policies: readonly string[]): object {
  if (findWord(LOOK_AHEAD, policies) || findWord("lookAhead", Object.keys(spec.decisions ?? {}))) return {};
  const lookingAhead = (parent: string): object => ({
    about: `Plays as ${parent} does, unless playing the battle out shows a better answer. It is thousands of times slower.`,
    extends: parent,
    lookAhead: 128,
  });
  const expert = findWord("expert", policies);
  const usual = policies[0] ?? "default";
  // In a game that was released with no expert, look-ahead keeps its play.
  return {
    [LOOK_AHEAD]: lookingAhead(spec.added === undefined ? (expert ?? usual) : usual),
    ...(expert && !findWord(`expert-${LOOK_AHEAD}`, policies) && { [`expert-${LOOK_AHEAD}`]: lookingAhead(expert) }),
  };
}

/** The rule set's classes and policies, and `random` and `look-ahead`, which every game has. */
export function builtInsOf(game: Game): Mapping {
  const at = { file: `the built-ins of ${game.spec.id}` };
  const known = builtInsByGame.get(game);
  if (known !== undefined) return known;
  const written = parseYaml(game.code.builtIns ?? "{}", at.file);
  const released = Object.keys(game.spec.decisions ?? {}).filter((decision) => !isAdded(game.spec, decision));
  const random = Object.fromEntries(released.map((decision) => [decision, "random"]));
  const usual =
    keysOf(child(written, "policies")).length > 0 ? {} : { default: { about: "Takes each decision's fallback." } };
  const policies = {
    ...usual,
    random: { about: "Plays at random, within the rules.", ...random },
    ...lookAheadPolicy(game, keysOf(child(written, "policies"))),
  };
  const builtIns = merge(written, fromData({ policies }, at)) as Mapping;
  builtInsByGame.set(game, builtIns);
  return builtIns;
}

/** The part of a default that shows through what is written. In a written record, an optional member left out stays out. */
function underlay(shape: ShapeData, usual: unknown, written: Node | undefined): unknown {
  if (shape.kind !== "record" || written?.kind !== "map" || usual === undefined) return usual;
  const required = Object.entries(shape.members).filter(([, { kind }]) => kind !== "optional");
  return Object.fromEntries(
    required.map(([key, of]) => [key, underlay(of, (usual as Record<string, unknown>)[key], child(written, key))]),
  );
}

const asOverride = ({ key, value, at }: Entry): Override => ({ path: key, value, at });
const inOrder = (a: Problem, b: Problem): number =>
  a.file === b.file
    ? (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0)
    : (a.file ?? "") < (b.file ?? "")
      ? -1
      : 1;

/** A scenario as it was read, from which any variant of it can be resolved. */
export class Source {
  readonly game: Game;
  readonly plugin: string | undefined;
  readonly layers: Layers;
  private readonly identity: Identity;
  /** Every value as written. A name stays in use when a flag or a variant replaces the value that uses it. */
  private readonly texts: string[];

  constructor(document: Mapping, name: string, { game, ruleset, plugin }: RuleSetSource) {
    const home = ruleset.map === undefined ? "rules" : "map";
    const defaults = Object.fromEntries(
      Object.entries(game.spec.rules).map(([rule, spec]) => [
        rule,
        underlay(spec.type.shape, spec.default, child(document, home, rule)),
      ]),
    );
    const builtIns = builtInsOf(game);
    this.game = game;
    this.plugin = plugin;
    this.layers = { document: merge(fromData({ [home]: defaults }, document.at), document) as Mapping, builtIns };
    this.identity = { name, ruleset, tags: [...tagsIn(document), ...tagsIn(builtIns)] };
    this.texts = [...textsIn(document), ...textsIn(builtIns)];
  }

  /** The names under a top-level key: the user's, then any built-ins. */
  names(key: "variants" | "policies" | "classes" | "houseRules"): string[] {
    const own = keysOf(child(this.layers.document, key));
    return [...own, ...keysOf(child(this.layers.builtIns, key)).filter((name) => !findWord(name, own))];
  }

  /** The fields that it declares. Any fault in them is left for `resolve` to report. */
  ownFields(): FieldSpecs {
    const reader = new Reader(this.game);
    reader.params = reader.bindings(child(this.layers.document, "params"), "params");
    return ownFieldSpecs(readOwnFields(reader, this.layers.document));
  }

  /** A variant's proper name, and the paths that it sets. */
  variant(name: string): { name: string; overrides: Override[] } {
    const variants = child(this.layers.document, "variants");
    const known = variants?.kind === "map" ? variants.entries.get(fold(name))?.key : undefined;
    if (known === undefined) throw new InputError(unknown("variant", name, this.names("variants")));
    const overrides = entriesOf(child(this.layers.document, "variants", known)).map(asOverride);
    const shared = overrides.find(({ path }) => ["battles", "seed"].includes(fold(path)));
    if (shared)
      throw new InputError([
        { ...shared.at, message: `A variant can't set "${shared.path}": variants are compared on the same dice.` },
      ]);
    return { name: known, overrides };
  }

  /** Resolves the scenario with some paths set, in order. It throws every problem that it finds. */
  resolve(overrides: readonly Override[] = [], question?: Question & { flag: string }): Arm {
    const reader = new Reader(this.game);
    const layers = this.applyAll(reader, overrides);
    const { scenario, settings, spare } = readScenario(reader, layers, this.identity);
    const locate = (place: Parameters<Reader["positionOf"]>[0]): Position | undefined =>
      place.owner === question ? { file: question.flag } : reader.positionOf(place);
    const program = this.compile(reader, scenario, spare, question);
    for (const complaint of program?.build.complaints ?? [])
      reader.problems.push({ ...locate(complaint), message: complaint.message });
    const texts = [...this.texts, ...overrides.flatMap(({ value }) => textsIn(value)), question?.text ?? ""];
    const misspellings = findMisspellings(layers, this.game.spec, texts);
    if (program === undefined || reader.problems.length > 0)
      throw new InputError(
        this.withoutEchoes(reader.problems)
          .map((problem) => withLikelyCause(problem, misspellings))
          .sort(inOrder),
      );
    const warnings = [
      ...misspellings.map(misspellingWarning),
      ...unreadParams(layers, texts),
      ...ambiguousNumbers(layers),
      ...reader.warnings,
      ...program.build.warnings.map((warning) => ({ ...locate(warning), message: warning.message })),
    ];
    // Workers compile without the spare policies, so their sites are numbered without them.
    const sites = (probes: boolean) =>
      new Simulation(this.game, scenario, probes ? { probes } : { question }).program.build.sites;
    return {
      scenario,
      settings,
      catalogue: program.metrics.list.map(({ info }) => info),
      warnings: [...new Set(warnings.map(describeWarning))],
      explain({ trial, message, blame, site }, replay) {
        const where = site === undefined ? undefined : sites(replay === undefined)[site];
        const battle = replay === undefined ? "a battle of the search" : `battle ${trial}`;
        const advice =
          replay === undefined
            ? 'The search plays in ways that the written policies may never try, and so does the policy "random".'
            : `To see it, replay battle ${trial}: broadside replay ${replay} --battle ${trial}`;
        if (blame === "rule set") return new ProductError(message);
        if (blame === "code")
          return new ProductError(`The rule set "${scenario.ruleset.id}" failed in ${battle}: ${message}\n${advice}`);
        return new InputError([
          {
            ...(where && locate(where)),
            message: `In ${battle}, ${where?.subject ?? "the battle"} stopped: ${message}. ${advice}`,
          },
        ]);
      },
    };
  }

  /** Resolves every variant too, and each rule with `sets` that is off, so that a mistake shows before it matters. */
  checkAll(): Arm {
    const problems: Problem[] = [];
    const warnings = new Set<string>();
    const attempt = (resolve: () => Arm): Arm | undefined => {
      try {
        const resolved = resolve();
        for (const warning of resolved.warnings) warnings.add(warning);
        return resolved;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        problems.push(...error.problems);
        return undefined;
      }
    };
    const arm = attempt(() => this.resolve());
    const variants = new Map(
      this.names("variants").map((name) => [name, attempt(() => this.resolve(this.variant(name).overrides))]),
    );
    for (const { name } of arm?.scenario.houseRules.filter((rule) => !rule.enabled && rule.sets.length > 0) ?? []) {
      attempt(() => this.resolve([switchRule(name, true)]));
    }
    for (const { metric, variant, isChange, at } of arm?.settings.checks ?? []) {
      for (const tested of variant === null ? [arm] : [variants.get(variant), ...(isChange ? [arm] : [])]) {
        const known = tested?.catalogue.map(({ name }) => name);
        if (known !== undefined && !findWord(metric, known))
          problems.push({ ...at, message: unknown("metric", metric, known) });
      }
    }
    if (arm === undefined || problems.length > 0) throw new InputError(problems.sort(inOrder));
    return { ...arm, warnings: [...warnings] };
  }

  /** A name that is refused may also upset a built-in policy, where the user can mend nothing. */
  private withoutEchoes(problems: Problem[]): Problem[] {
    const own = problems.filter(({ file }) => file !== this.layers.builtIns.at.file);
    return own.length > 0 ? own : problems;
  }

  /** `enabled` is settled first. Then come the enabled rules' `sets`, and the given paths. */
  private applyAll(reader: Reader, overrides: readonly Override[]): Layers {
    const apply = (start: Layers, list: readonly Override[]): Layers =>
      list.reduce((layers, override) => {
        try {
          return applyOverride(layers, override, this.game.spec);
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          reader.problems.push(...error.problems);
          return layers;
        }
      }, start);
    const { document } = apply(
      this.layers,
      overrides.filter(({ path }) => /^\s*(houseRules|params)\b/i.test(path)),
    );
    reader.params = reader.bindings(child(document, "params"), "params");
    const rules = entriesOf(child(document, "houseRules")).filter(({ value }) => isEnabled(reader, value));
    const sets = rules.flatMap(({ value }) => setsOf(reader, value)).map(asOverride);
    for (const { at } of sets.filter(({ path }) => /^\s*houseRules\.[^.]+\.(enabled|sets)/i.test(path))) {
      reader.complain(at, "One house rule can't switch another. Use a variant.");
    }
    return apply(this.layers, [...sets, ...overrides]);
  }

  /** Type-checks the expressions. It is tried on a faulty scenario too, so that as much as possible shows at once. */
  private compile(
    reader: Reader,
    scenario: Scenario,
    spare: readonly Policy[],
    question: Question | undefined,
  ): Program | undefined {
    const isSound = reader.problems.length === 0;
    try {
      const simulation = new Simulation(this.game, scenario, { spare, question });
      if (isSound && simulation.program.build.complaints.length === 0) this.askRuleSet(simulation);
      return simulation.program;
    } catch (error) {
      if (!isSound) return undefined;
      if (error instanceof ProductError || (error as Error | undefined)?.name === "AbortError") throw error;
      throw new ProductError(`The rule set "${scenario.ruleset.id}" failed to set up: ${describeThrown(error)}`, {
        cause: error,
      });
    }
  }

  private askRuleSet(simulation: Simulation): void {
    const { build } = simulation.program;
    const { sides, rules } = build.scenario;
    if (this.game.code.check === undefined) return;
    simulation.activate(0);
    this.game.code.check((owner: ShipState | SideState | "rules", field: string, message: string) => {
      const setup =
        owner === "rules"
          ? undefined
          : "side" in owner
            ? sides.flatMap(({ ships }) => ships)[owner.index]
            : sides[owner.index];
      const holder = setup?.fields ?? rules;
      build.complain(setup === undefined || field in holder ? holder : setup, field, message);
    });
  }
}

export function setPath(path: string, value: unknown, from: string): Override {
  const at = { file: from };
  return { path, value: fromData(value, at), at };
}

export function switchRule(name: string, enabled: boolean): Override {
  return setPath(`houseRules.${name}.enabled`, enabled, `house rule "${name}"`);
}
