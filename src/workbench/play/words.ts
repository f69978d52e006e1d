// The sentences of the play screen.
import type { Forecast, Prospect, Question } from "../../results/match.ts";
import { capitalised, listed, spoken } from "../../results/prose.ts";
import type { Interval } from "../../results/results.ts";
import type { Scenario } from "../../results/scenario.ts";
import { grouped } from "../../results/spelling.ts";

/** A description also speaks to those who write policies. A player needs none of that. */
const FOR_POLICIES = /\bfallback\b|\bask(s|ed)\b|\w\.\w|^(Target is|By default|Answer )/i;
const STARTS_A_CLAUSE = /^(Whether|What|Which|Where|When|Who|How|The)\b/;

/** A description with the names of the question's ships in place of `self` and `target`. */
export function withNames(text: string, { self, target }: Question, ships: readonly string[]): string {
  const [selfName, targetName] = [ships[self ?? -1], ships[target ?? -1]];
  return text
    .replace(/, (self|target|it),(?= )/g, (aside, word) => (word === "target" && targetName ? aside : ""))
    .replace(/\b(self)\b|\b(?:(?:the|a) )?target\b/gi, (word, isSelf) =>
      isSelf ? (selfName ?? "the ship") : /^a /i.test(word) ? word : (targetName ?? word),
    );
}

function promptOf({ decision, kind }: Question, description: string): string {
  if (STARTS_A_CLAUSE.test(description)) return `Choose ${description.charAt(0).toLowerCase()}${description.slice(1)}`;
  return description || (kind === "yesNo" ? `${capitalised(spoken(decision))}?` : `Choose the ${spoken(decision)}.`);
}

/** What is asked, and what else bears on it: the ships that the prompt doesn't name, its facts, and the game's notes. */
export function wordingOf(question: Question, ships: readonly string[]): { prompt: string; context: string } {
  const [first = "", ...notes] = question.about.split(/(?<=[.?!]) +/);
  const asked = withNames(promptOf(question, first), question, ships);
  const [self, target] = [question.self, question.target].map((index) => {
    const name = ships[index ?? -1];
    return name === undefined || asked.includes(name) ? undefined : name;
  });
  const facts = question.facts.map(({ name, value }) => `${capitalised(withNames(name, question, ships))}: ${value}.`);
  const more = notes.filter((note) => !FOR_POLICIES.test(note)).map((note) => withNames(note, question, ships));
  return {
    prompt: self === undefined ? asked : `${self}: ${asked}`,
    context: [...(target === undefined ? [] : [`Against ${target}.`]), ...facts, ...more].join(" "),
  };
}

/** It is 0% or 100% only if it was so in every rollout. */
export function percent(share: number | null): string {
  const whole = Math.round(100 * (share ?? 0));
  return whole === 0 && share !== 0 ? "<1%" : whole === 100 && share !== 1 ? ">99%" : `${whole}%`;
}

export function range({ low, high }: Interval): string {
  return `${Math.floor(100 * (low ?? 0))} to ${Math.ceil(100 * (high ?? 1))}%`;
}

/** The play under which chances are worked out. */
export function playOf({ sides, policies }: Scenario, side: number): string {
  const names = sides.map(({ ships }) => [...new Set(ships.map(({ policy }) => policy))]);
  const [own, enemy] = [side, 1 - side].map((i) => listed((names[i] ?? []).map((name) => `“${name}”`)));
  const looksAhead = policies.some(({ name, lookAhead }) => lookAhead && names.flat().includes(name));
  const play = own === enemy ? `both sides play as ${own}` : `you play as ${own}, and the machine as ${enemy}`;
  return `${play}${looksAhead ? ", without looking ahead" : ""}`;
}

export function verdictOn({ prospects, rollouts }: Forecast, { answers }: Question): string {
  const labelOf = (one: Prospect): string => `“${answers.find(({ answer }) => answer === one.answer)?.label}”`;
  const leaders = prospects.filter(({ rank }) => rank !== "worse");
  const battles = `${grouped(rollouts)} ${rollouts === 1 ? "battle" : "battles"} each`;
  if (leaders.length === 1) return `${labelOf(leaders[0] as Prospect)} does best, in ${battles}.`;
  const isAll = leaders.length === prospects.length;
  const these = isAll
    ? "The answers"
    : leaders.length > 4
      ? `${leaders.length} of the answers`
      : listed(leaders.map(labelOf));
  const how = leaders.some(({ rank }) => rank === "rival") ? "can't be told apart" : "came to the same results";
  return `${these} ${how} in ${battles}.${isAll ? "" : " The rest do worse."}`;
}
