// Names a decision's answers and facts, as a person is to read them.
import { showValue, type Type } from "../../expr/types.ts";
import type { Answer, Moment, Question } from "../../results/match.ts";
import { spoken } from "../../results/prose.ts";
import { fold } from "../../results/spelling.ts";
import type { Program } from "../compile/program.ts";
import { typeOf } from "../contract/shapes.ts";
import type { DecisionSpec } from "../contract/spec.ts";
import type { Log, Note } from "../log.ts";
import type { ShipState } from "../state/entity.ts";

type ChoiceOf = Parameters<Log["decided"]>[4];
type Entity = Exclude<Parameters<Log["decided"]>[1], null>;

/** A decision, as generated code tells a log of it. */
interface Asked extends Moment {
  note: number;
  self: ShipState | undefined;
  target: ShipState | undefined;
  inReach: ShipState | undefined;
  legal: readonly number[];
  proposal: number;
  choiceOf: ChoiceOf;
  inputs: readonly unknown[];
}

/** What a game, a house rule or a scenario's own decision says of an option. */
function aboutOption({ build, layout }: Program, name: string, word: string): string | undefined {
  const { decisions, scenario } = build;
  const [decision, own] = [decisions[name], scenario.decisions?.find((one) => one.name === name)];
  const part = layout.choices.get(name)?.added.find((added) => fold(added.name) === fold(word));
  if (part !== undefined) return scenario.houseRules.find(({ parts }) => parts.includes(part))?.about;
  if (own?.kind === "option") return own.options.find((option) => option.name === word)?.about;
  const shape = decision !== undefined && "options" in decision ? decision.options.shape : undefined;
  return shape?.kind === "word" ? shape.about?.[word] : undefined;
}

export function questionOf(program: Program, asked: Asked): Question {
  const { game, notes } = program.build;
  const { battle, code } = game;
  const { round, step, self, target, inReach, proposal, choiceOf, inputs } = asked;
  const { name, type, point } = notes[asked.note] as Note & { type: Type; point: DecisionSpec };
  const nameOf = (entity: Entity): string =>
    ("isNamed" in entity && !entity.isNamed && code.display?.nameOf?.(entity)) || entity.name;

  function answerOf(answer: number): Answer {
    const choice = choiceOf(answer);
    if (Array.isArray(choice)) return { answer, ...editOfRanking(answer, choice) };
    if (typeof choice === "object") {
      const ship = battle.ships.find((one) => one === choice)?.index;
      return { answer, label: choice === null ? "none" : nameOf(choice as Entity), ship };
    }
    const word = showValue(type, choice);
    return { answer, label: spoken(word), about: aboutOption(program, name, word) };
  }

  function editOfRanking(answer: number, ranking: readonly number[]): Omit<Answer, "answer"> {
    const count = program.layout.choices.get(name)?.words.length as number;
    const wordAt = (index: number): string => spoken(showValue(type, index));
    const edited = answer === 0 ? "" : wordAt((answer - 1) % count);
    const label = answer === 0 ? "keep this order" : answer <= count ? `${edited} first` : `leave out ${edited}`;
    return answer === 0 ? { label, about: ranking.map(wordAt).join(", ") || "nothing" } : { label };
  }

  const facts = (point.inputs ?? []).flatMap((input, i) => {
    const [type, value] = [typeOf(input.type.shape), inputs[i]];
    if (input.about === undefined || value === null) return [];
    return [
      {
        name: /^Whether (.+?)\.?$/.exec(input.about)?.[1] ?? spoken(input.name),
        value: type ? spoken(showValue(type, value as number)) : nameOf(value as Entity),
      },
    ];
  });
  return {
    round,
    step,
    turn: battle.turn,
    series: battle.number,
    decision: name,
    kind: point.kind,
    about: point.about,
    self: self?.index,
    target: (target ?? (point.kind !== "pick" && /\btarget\b/i.test(point.about) ? inReach : undefined))?.index,
    facts,
    answers: asked.legal.toSorted((a, b) => a - b).map(answerOf),
    proposal,
    ...(point.kind === "amount" && { bounds: [point.min, point.max] }),
  };
}
