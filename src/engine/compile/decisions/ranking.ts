import type { PolicyLine } from "../../../results/scenario.ts";
import { findWord, unknown } from "../../../results/spelling.ts";
import { typeOf, wordSetOf } from "../../contract/shapes.ts";
import { parametersOf } from "../scopes.ts";
import {
  type Answering,
  type Branching,
  conclude,
  countChoice,
  type Deciding,
  type Decision,
  drawBelow,
  type Giving,
  guarded,
  NO_LINE,
} from "./answering.ts";

/** A list of words, the most important first. The rules are given an array that they must not keep. */
export function rankingAnswers(deciding: Deciding, point: Decision<"ranking">): Answering {
  const { build } = deciding;
  const parameters = parametersOf(point);
  const { words } = wordSetOf(point.options);
  const type = typeOf(point.options.shape);
  const constants = new Set([`const shuffled = [${[...words.keys()]}];\n`]);

  const take = (ranking: string, options: number[], reason: string): string => {
    const counted = (): string => options.map((option) => countChoice(deciding, option)).join(" ");
    const giving: Giving = { type, shown: String, give: (answer, told) => `${counted()} ${told} return ${answer};` };
    return conclude(deciding, point, giving, ranking, reason);
  };
  const takeWritten = (options: number[], reason: string): string => {
    const ranking = `ranking${options.join("_")}`;
    constants.add(`const ${ranking} = [${options}];\n`);
    return take(ranking, options, reason);
  };
  const takeShuffled = (reason: string): string => `
    for (let i = 0; i < ${words.length}; i++) {
      const other = ${drawBelow(deciding, point, "i + 1")};
      shuffled[i] = shuffled[other];
      shuffled[other] = i;
    }
    ${take("shuffled", [...words.keys()], reason)}`;
  const numbered = (line: PolicyLine): number[] => {
    const listed = typeof line.do === "string" ? [line.do] : Array.isArray(line.do) ? line.do : undefined;
    if (listed === undefined) build.complain(line, "do", "Expected a list of words, the most important first.");
    return (listed ?? []).flatMap((word, i, all) => {
      const option = findWord(word, words);
      const problem =
        option === undefined
          ? unknown("option", word, words)
          : findWord(word, all.slice(0, i)) && `"${word}" is listed twice.`;
      if (problem) build.complain(listed === line.do ? all : line, listed === line.do ? i : "do", problem);
      return option === undefined ? [] : [words.indexOf(option)];
    });
  };

  if (deciding.branches) constants.add(roomOfEveryLength("edited", words.length));
  if (build.probes) constants.add(roomOfEveryLength("planned", words.length));
  return {
    parameters,
    plannedLine: (test, answer) =>
      guarded(
        point,
        test,
        `const ranking = planned[${answer("0")}];
        for (let i = 0; i < ranking.length; i++) ranking[i] = ${answer("1 + i")};
        return ranking;`,
      ),
    branching: { type, ...editsOfProposal(deciding, words.length) },
    scope: (dice) => deciding.scopes.at(point, dice),
    line: ({ line, test, mark, reason, isRandom }) => ({
      code: guarded(point, test, `${mark} ${isRandom ? takeShuffled(reason) : takeWritten(numbered(line), reason)}`),
      alwaysAnswers: true,
    }),
    fallback: () =>
      takeWritten(
        point.fallback.map((word) => words.indexOf(word)),
        NO_LINE,
      ),
    link: (body) => ({ decide: build.link(parameters, body, [...constants].join("")) }),
  };
}

/** Declares an array for each length that a ranking can have, so that making one allocates nothing. */
function roomOfEveryLength(name: string, most: number): string {
  const arrays = Array.from({ length: most + 1 }, (_, length) => `[${Array(length).fill(0)}]`);
  return `const ${name} = [${arrays}];\n`;
}

/** There are too many rankings to try, so the other answers are the policy's own with one word put first or left out. */
function editsOfProposal(deciding: Deciding, count: number): Branching {
  const { build } = deciding;
  const placeOf = (): string =>
    build.hoist(
      ["ranking", "word"],
      "for (let i = 0; i < ranking.length; i++) if (ranking[i] === word) return i; return -1;",
    );
  const edit = (): string =>
    build.hoist(
      ["ranking", "answer"],
      `if (answer === 0) return ranking;
      const word = (answer - 1) % ${count};
      let length = answer <= ${count} ? 1 : 0;
      const result = edited[ranking.length + length - (${placeOf()}(ranking, word) < 0 ? 0 : 1)];
      if (length === 1) result[0] = word;
      for (const other of ranking) if (other !== word) result[length++] = other;
      return result;`,
    );
  return {
    own: "0",
    count: String(2 * count + 1),
    allows(answer) {
      const place = `${placeOf()}(proposal, (${answer} - 1) % ${count})`;
      return `(${answer} === 0 || (${answer} <= ${count} ? ${place} !== 0 : ${place} >= 0))`;
    },
    shown: (answer) => `${edit()}(proposal, ${answer})`,
    give: (answer, told) => `${told}
      const ranking = ${edit()}(proposal, ${answer});
      for (const word of ranking) ${countChoice(deciding, "word")}
      return ranking;`,
  };
}
