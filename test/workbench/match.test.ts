import { describe, expect, test } from "vitest";
import { forecast, playOn, seatingOf } from "../../src/library/match.ts";
import { replay } from "../../src/library/simulate.ts";
import { isDetail } from "../../src/report/story/scenes.ts";
import { verdictOn, wordingOf } from "../../src/workbench/play/words.ts";
import { hostHolding } from "../support/bundled.ts";

const START = { round: 0, step: 0 };
const END = { round: Number.MAX_SAFE_INTEGER, step: 0 };
const told = ({ events }) => events.filter((event) => !isDetail(event)).map(({ text }) => text);

function matchOf(text, { side = 0, battle = 0, policies = [null, null] } = {}) {
  const seats = { side, battle, policies };
  const play = (moves, from, except = []) => playOn(hostHolding(text), "a.yaml", seats, moves, { from, except });
  return {
    play,
    answer: ({ moves, question: { round, step } }, answer, from = { round, step: step + 1 }) =>
      play([...moves, { round, step, answer }], from),
    foresee: ({ moves, question }, answers, rollouts) =>
      forecast(hostHolding(text), "a.yaml", seats, moves, { at: question, answers, rollouts }),
  };
}

test.each([
  ["frigate-duel", ""],
  ["frigate-duel", "sides: { Blue: { policy: { lookAhead: 8 } }, Red: { policy: { lookAhead: 8 } } }"],
  ["cog-mirror", ""],
  ["sister-frigates", ""],
  ["sister-sloops", "series: 2"],
  ["sloop-gun-duel", ""],
  ["salvo", ""],
])("answering as the policy would gives the replay's battle: %s %s", async (name, more) => {
  const text = `include: ${name}\n${more}`;
  const match = matchOf(text, { side: 1, battle: 3 });
  let played = await match.play([], START);
  if (name === "frigate-duel") played = await match.answer(played, played.question.proposal);
  played = await match.answer(played, played.question.proposal, END);
  const replayed = await replay(hostHolding(text), "a.yaml", { battle: 3 });
  expect(played.question).toBeUndefined();
  expect(played.ending.winner).toBe(replayed.winner);
  expect(told(played)).toEqual(told(replayed));
});

/** Red makes one choice and one roll. */
const WAGER = `
ruleset: blank
maxTurns: 1
fields: { hull: 1 }
sides: { Red: { ships: { Hawk: {} } }, Blue: { ships: { Bear: {} } } }
decisions:
  stake: { kind: amount, min: 0, max: 100 }
  plan:
    kind: option
    about: What self tries against target. The fallback is even.
    options:
      even: { about: Half the time., do: { if: d6 >= 4, do: winner = Red, else: winner = Blue } }
      bold: { do: { if: d6 >= 3, do: winner = Red, else: winner = Blue } }
      wide: { do: { if: d12 >= 5, do: winner = Red, else: winner = Blue } }
      shut: { if: turn > 1, do: winner = Red }
      truce: { do: winner = draw }
turn:
  - { phase: wager, each: ships, if: self.side == Red, do: [ask(plan)] }
`;

describe("a wager", () => {
  const match = matchOf(WAGER);

  test("the question has only the legal answers, in words", async () => {
    const { question } = await match.play([], START);
    expect(question.answers.map(({ label }) => label)).toEqual(["even", "bold", "wide", "truce"]);
    expect(question.answers[0].about).toBe("Half the time.");
    expect(wordingOf(question, ["Hawk", "Bear"])).toEqual({
      prompt: "Choose what Hawk tries against Bear.",
      context: "",
    });
  });

  test("an answer is taken, and told as the person's", async () => {
    const { ending, events } = await match.answer(await match.play([], START), 4);
    expect(ending.winner).toBeNull();
    expect(events.map(({ text }) => text).join("\n")).toMatch(/truce \(your answer\)/);
  });

  test("an illegal answer is refused, as is one for the enemy or for no decision", async () => {
    const played = await match.play([], START);
    for (const answer of [3, 5, -1, 0.5])
      await expect(match.answer(played, answer)).rejects.toThrow(/not a legal answer to "plan"/);
    await expect(match.foresee(played, [3], 1)).rejects.toThrow(/not a legal answer/);
    await expect(matchOf(WAGER, { side: 1 }).answer(played, 0)).rejects.toThrow(/no such decision for your side/);
    await expect(match.play([{ round: 9, step: 0, answer: 0 }], END)).rejects.toThrow(/is over before/);
  });

  test("a hint agrees with the exact odds, and doesn't tell equal answers apart", async () => {
    const played = await match.play([], START);
    const hint = await match.foresee(played, [0, 1, 2, 4], 3000);
    for (const [i, exact] of [1 / 2, 2 / 3, 2 / 3, 0].entries())
      expect(Math.abs(hint.prospects[i].win.value - exact)).toBeLessThan(3.5 * Math.sqrt(0.25 / 3000));
    expect(hint.prospects[3].draw.value).toBe(1);
    expect(hint.prospects.map(({ rank }) => rank === "worse")).toEqual([true, false, false, true]);
    expect(verdictOn(hint, played.question)).toBe(
      "“bold” and “wide” can't be told apart in 3,000 battles each. The rest do worse.",
    );
  });

  test("any amount within the bounds is legal", async () => {
    const betting = matchOf(
      WAGER.replace("[ask(plan)]", "{ if: ask(stake) == 77, do: winner = Red, else: ask(plan) }"),
    );
    const played = await betting.play([], START);
    expect(played.question.answers.map(({ answer }) => answer)).not.toContain(77);
    expect((await betting.answer(played, 77)).ending.winner).toBe("Red");
    await expect(betting.answer(played, 101)).rejects.toThrow(/not a legal answer/);
    expect((await betting.play([], START, ["stake"])).question.decision).toBe("plan");
  });

  test("a fault names its rule", async () => {
    const faulty = matchOf(WAGER.replace("winner = draw", "self.hull = 1 / (turn - 1)"));
    await expect(faulty.answer(await faulty.play([], START), 4)).rejects.toThrow(/^In turn 1, .* stopped: .*zero/);
  });
});

/** Red hides a coin, and Blue wins by calling it. */
const COIN = `
ruleset: blank
maxTurns: 1
fields: { face: { words: [none, heads, tails], default: none } }
sides: { Red: { policy: { show: random }, ships: { Hawk: {} } }, Blue: { ships: { Bear: {} } } }
decisions:
  show: { kind: option, options: { heads: { do: self.face = heads }, tails: { do: self.face = tails } } }
turn:
  - { phase: hiding, each: ships, simultaneous: yes, do: ask(show) }
  - { phase: showing, do: { if: Hawk.face == Bear.face, do: winner = Blue, else: winner = Red } }
`;

test("neither the story nor a hint gives away what the enemy did in a simultaneous phase", async () => {
  const match = matchOf(COIN, { side: 1 });
  const played = await match.play([], START);
  expect(JSON.stringify(played.events)).not.toMatch(/heads|tails/);
  for (const { win } of (await match.foresee(played, [0, 1], 400)).prospects)
    expect(Math.abs(win.value - 0.5)).toBeLessThan(0.09);
  expect(JSON.stringify((await match.answer(played, 0)).events)).toMatch(/Hawk[^"]*(heads|tails)/);
});

test("an order that the enemy has plotted in secret is not told", async () => {
  const choices = ({ events }) =>
    events.filter(({ kind, turn }) => kind === "choice" && turn === 1).map(({ ship }) => ship);
  const match = matchOf("include: sister-sloops", { side: 1 });
  const played = await match.play([], START);
  const enemy = played.scenario.sides[0].ships[0].name;
  expect(played.question.decision).toBe("order");
  expect(choices(played)).not.toContain(enemy);
  expect(choices(await match.play([], { round: 2, step: 0 }))).toContain(enemy);
});

test("a variant is played as replay plays it", async () => {
  const host = () => hostHolding("include: frigate-duel");
  const seats = { side: 0, battle: 0, policies: [null, null], variant: "aimed" };
  const { events } = await playOn(host(), "a.yaml", seats, [], { from: END, except: [] });
  expect(events).toEqual((await replay(host(), "a.yaml", { variant: "aimed" })).events);
  expect(events).not.toEqual((await replay(host(), "a.yaml")).events);
});

test("expert is the usual policy of a side that names none, and a seat's policy is followed", async () => {
  const text = "include: frigate-duel\nsides: { Blue: { policy: boarder } }";
  const { sides } = await seatingOf(hostHolding(text), "a.yaml");
  expect(sides).toMatchObject([{ usual: "expert" }, { usual: null, written: "boarder" }]);
  const { scenario } = await matchOf(text, { policies: [null, "gunner"] }).play([], START);
  expect(scenario.sides[1].ships[0].policy).toBe("gunner");
});
