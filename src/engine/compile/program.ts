import { joinKeys, MAX_STREAMS, streamKey } from "../../dice/streams.ts";
import { compile, compileAs } from "../../expr/compile.ts";
import { parseExpression } from "../../expr/parse.ts";
import type { Type } from "../../expr/types.ts";
import type { Policy, Scenario } from "../../results/scenario.ts";
import type { Game, Procedure } from "../contract/rule-set.ts";
import { CounterPlan } from "../count/counters.ts";
import { Layout } from "../count/layout.ts";
import { MetricReader } from "../count/metrics.ts";
import type { Telling } from "../log.ts";
import type { Menu } from "../play/plan.ts";
import { MOST_SAMPLED_ANSWERS, SampleAt } from "../play/probe-rows.ts";
import type { Arrivals } from "../state/arrivals.ts";
import type { Handle, HandleKind } from "../state/core.ts";
import { buildFleets } from "../state/fleets.ts";
import { MEMORY_SIZE, Recent } from "../state/memory.ts";
import type { Referee } from "../state/referee.ts";
import { compileArrivals } from "./arrivals.ts";
import { Build } from "./build.ts";
import type { DecisionContext } from "./decisions/answering.ts";
import { OwnDecisions } from "./decisions/ask.ts";
import { compileDecision } from "./decisions/decision.ts";
import { Decks } from "./decks.ts";
import { checkDeclarations } from "./declarations.ts";
import { compileDestinations } from "./destinations.ts";
import { OwnGame } from "./game/own-game.ts";
import { HouseRules } from "./house-rules.ts";
import { compileMixes, MIX_STREAM } from "./mixes.ts";
import { compileEvent, compileRoll, compileRollRules, compileValue, type RollRules, rollStream } from "./points.ts";
import { RuleSwitches, type RulesOff } from "./rule-switches.ts";
import { Scopes } from "./scopes.ts";
import { tellingOf } from "./telling.ts";
import { compileReferee } from "./victory.ts";

/** An expression to read at each battle's end, from outside the scenario: `--by` or `--where`. */
export interface Question {
  text: string;
  type?: Type;
}

export interface CompileOptions {
  logged?: boolean;
  /** Whether a `Position` is to be used. It always is if a policy looks ahead. */
  branches?: boolean;
  /** Whether its trials are a search's probes, instead of battles that are tallied. */
  probes?: boolean;
  spare?: readonly Policy[];
  question?: Question;
  /** Other arms that the program must serve as. */
  rulesOff?: RulesOff;
}

/** What a probe needs to find its way about. */
export interface ProbePlaces {
  menus: Menu[];
  /** Its row in `counts`, and where in that row a sample's facts start. */
  rowAt: number;
  rowSize: number;
  factsAt: number;
  /** The second is counted from a side's first stream. */
  sampleStream: number;
  mixStream: number;
}

/** A scenario, ready to take over the thread. It may be run only if `build.complaints` is empty. */
export interface Program {
  build: Build;
  layout: Layout;
  /** For reading more of its state. New ones would give the counters and fields other places. */
  scopes: Scopes;
  metrics: MetricReader;
  counters: CounterPlan;
  streamKeys: Int32Array;
  lineLabels: string[];
  /** How much of `recentRolls` is in use. */
  recentSize: number;
  /** Gives a side and its ships their policies, where any policy is a mix. */
  drawPolicies: Procedure | undefined;
  probe: ProbePlaces | undefined;
  /** The functions to put into each handle. */
  slots: [Handle, Record<string, Procedure>][];
  referee: Referee;
  arrivals: Arrivals | undefined;
  findDestination: Procedure;
  playPhases: Procedure | undefined;
  telling: Telling;
  switches: RuleSwitches | undefined;
  /** `read` puts its value in its column of `counts`. */
  question: { type: Type; column: number; read: Procedure } | undefined;
}

export function compileScenario(
  game: Game,
  scenario: Scenario,
  { logged = false, branches = false, probes = false, spare = [], question, rulesOff }: CompileOptions = {},
): Program {
  const fleets = buildFleets(scenario, { core: game, params: scenario.params, watched: logged });
  const build = new Build(game, scenario, fleets, {
    logged,
    probes,
    spare,
    question: question?.text,
    branches: branches || probes || scenario.policies.some(({ lookAhead }) => lookAhead),
  });
  const layout = new Layout(build);
  const scopes = new Scopes(build, layout);
  const switches = rulesOff && new RuleSwitches(layout, rulesOff);
  const houseRules = new HouseRules(build, scopes, layout, switches);
  const { spec, events, handles } = game;
  const slots: Program["slots"] = [];
  const context: DecisionContext = { build, scopes, layout, houseRules, lineLabels: [], menus: [] };
  const { lineLabels, menus } = context;
  const fill = <Point>(
    kind: HandleKind,
    points: Readonly<Record<string, Point>> = {},
    make: (name: string, point: Point) => Record<string, Procedure>,
  ): void => {
    for (const [name, point] of Object.entries(points)) slots.push([handles[kind][name] as Handle, make(name, point)]);
  };
  const decks = new Decks(build, scopes);
  const ownDecisions = new OwnDecisions(context);
  scopes.functions.set("draw", decks.draw).set("left", decks.left).set("ask", ownDecisions.ask);
  scopes.commands.set("shuffle", decks.shuffle);
  const ownGame = new OwnGame(context, ownDecisions);
  switches?.watch(scopes.functions);

  checkDeclarations(build, scopes.facts);
  // The rule set's streams come first, so that their numbers are the same in every scenario.
  for (const [name, roll] of Object.entries(spec.rolls)) rollStream(build, name, roll);
  fill("decisions", spec.decisions, (name, point) => compileDecision(context, name, point));
  const findDestination = compileDestinations(context);
  fill("events", events, (name, event) => compileEvent(build, houseRules, name, event));
  fill("values", spec.values, (name, value) => compileValue(build, houseRules, name, value));
  const rollRules = new Map(
    Object.entries(spec.rolls).map(([name, roll]) => [name, compileRollRules(houseRules, name, roll)]),
  );
  const playPhases = ownGame.compileTurn();
  const arrivals = compileArrivals(build, scopes, houseRules);
  const referee = compileReferee(build, scopes, layout, houseRules, arrivals);
  ownDecisions.checkUnused();
  ownDecisions.link();
  const metrics = new MetricReader(build, layout, scopes);
  const compiledQuestion = question && compileQuestion(question, build, metrics, layout.claim(1));
  ownGame.checkUnused();
  ownDecisions.link();
  ownGame.link();
  // Rolls come last: by now it is known which of them any expression asks about.
  fill("rolls", spec.rolls, (name, roll) => compileRoll(build, scopes, rollRules.get(name) as RollRules, name, roll));

  const drawPolicies = compileMixes(build);
  const probe = probes ? placeProbe(build, layout, menus) : undefined;
  const isRemembering = build.remembered.size > 0 || Object.values(spec.rolls).some((roll) => roll.remembered);
  const recentSize = isRemembering ? Recent.size * (scopes.rollNames().length + 1) : 0;
  const counters = new CounterPlan(build.slots, fleets);
  const streamKeys = placeStreams(build);
  if (
    streamKeys.length > MAX_STREAMS ||
    Math.max(layout.size, counters.size, build.numbers.length, lineLabels.length) > MEMORY_SIZE
  ) {
    build.complain(
      scenario,
      "sides",
      "The scenario is past the limit on size: too many ships for so many rules, counters and tags.",
    );
  }
  return {
    build,
    layout,
    scopes,
    metrics,
    counters,
    streamKeys,
    lineLabels,
    recentSize,
    drawPolicies,
    probe,
    slots,
    referee,
    arrivals,
    findDestination,
    playPhases,
    telling: tellingOf(build, scopes.facts.own),
    switches,
    question: compiledQuestion,
  };
}

function compileQuestion(question: Question, build: Build, metrics: MetricReader, column: number): Program["question"] {
  build.subject = "the expression";
  return build.at(question, "text", () => {
    const node = parseExpression(question.text);
    const scope = metrics.scope();
    const { code, type } = question.type
      ? { code: compileAs(node, scope, question.type), type: question.type }
      : compile(node, scope);
    return { type, column, read: build.link([], `counts[${column}] = whole(+${code}, ${build.site()});`) };
  });
}

function placeProbe(build: Build, layout: Layout, menus: Menu[]): ProbePlaces {
  const factsAt = SampleAt.answers + 2 * MOST_SAMPLED_ANSWERS;
  const rowSize = factsAt + Math.max(0, ...menus.map(({ facts }) => facts.length));
  return {
    menus,
    rowAt: layout.claim(rowSize),
    rowSize,
    factsAt,
    sampleStream: build.streamSlot("battle", "sample"),
    mixStream: build.streamSlot("side", MIX_STREAM),
  };
}

function placeStreams({ streams, fleets }: Build): Int32Array {
  const keys = streams.battle.map(streamKey);
  for (const [kind, owners] of [
    ["side", fleets.sides],
    ["ship", fleets.ships],
  ] as const) {
    const rolls = streams[kind].map(streamKey);
    for (const owner of owners) {
      const key = streamKey(`${kind} ${owner.name}`);
      owner.streamsAt = keys.length;
      for (const roll of rolls) keys.push(joinKeys(key, roll));
    }
  }
  return Int32Array.from(keys);
}
