import { describe, expect, test } from "vitest";
import { openingOf } from "../../src/report/story/opening.ts";
import { isDetail, scenesOf } from "../../src/report/story/scenes.ts";
import { namesOf, replayOf, SCENARIOS, toldIn } from "./replays.ts";

describe.each(Object.keys(SCENARIOS))("a replay of %s", (game) => {
  test("tells its story with no code names, policy lines or bad plurals", async () => {
    const faulty =
      /[a-z][A-Z]|\bline \d|self\.|target\.|[=<>]|\b(gun|person) \d|\b1 (guns|armies|levels)|undefined|NaN/;
    expect(toldIn((await replayOf(game)).events).filter((text) => faulty.test(text))).toEqual([]);
  });

  test("never makes a side the subject of a verb, or an owner", async () => {
    const { events, scenario } = await replayOf(game);
    const sides = scenario.sides.map(({ name }) => name).join("|");
    const faulty = new RegExp(`(^|\\. )(${sides})( (is|has|wins|rolls|chooses|takes|draws)\\b|'s)`);
    expect(events.filter(({ text }) => faulty.test(text))).toEqual([]);
  });

  test("says what damage leaves", async () => {
    const losses = toldIn((await replayOf(game)).events).filter((text) => / loses \d/.test(text));
    expect(losses.length).toBeGreaterThan(0);
    expect(losses.filter((text) => !/\((\d+ left|now \w+|\d+ lost in all)\)\.$/.test(text))).toEqual([]);
  });

  test("falls into scenes that take in every event, each with one actor and something to tell", async () => {
    const { events } = await replayOf(game);
    const scenes = scenesOf(events);
    expect([0, ...scenes.map(({ to }) => to)]).toEqual([...scenes.map(({ from }) => from), events.length]);
    for (const { from, to, actor, turn } of scenes) {
      const told = events.slice(from, to).filter((event) => !isDetail(event));
      expect(new Set(told.map((event) => `${event.turn} ${event.actor}`))).toEqual(new Set([`${turn} ${actor}`]));
    }
    expect(scenes.filter(({ actor }) => actor !== undefined).length).toBeGreaterThan(scenes.length / 3);
  });

  test("marks attacks between enemies, on lines that are told", async () => {
    const result = await replayOf(game);
    const firstFleet = result.scenario.sides[0].ships.length;
    const marked = result.events.filter(({ attack }) => attack);
    expect(marked.some(({ attack }) => attack.isHit)).toBe(true);
    for (const event of marked) {
      expect([isDetail(event), event.attack.from < firstFleet]).toEqual([false, event.attack.to >= firstFleet]);
      if (/\b(misses|a miss|no hits)\b/.test(event.text)) expect(event.attack.isHit).toBe(false);
    }
  });

  test("draws each move, loss and fate on the line that tells of it", async () => {
    const result = await replayOf(game);
    const names = namesOf(result);
    const cards = names.map(() => new Map());
    for (const event of result.events) {
      const { text, turn, kind, ship, moves = [], changes = [] } = event;
      for (const [index, label, value] of changes) cards[index].set(label, value);
      if (turn === 0) continue;
      const card = cards[names.indexOf(ship)];
      for (const [index] of moves) expect(isDetail(event) ? "detail" : text).toContain(names[index]);
      if (
        / (steers \w+ (at|for)|sails \d)/.test(text) &&
        !/the edge/.test(text) &&
        !result.events.some((other) => other.turn === turn && /aground|sticks|grounds/.test(other.text))
      )
        expect([text, moves.map(([index]) => names[index])]).toEqual([text, expect.arrayContaining([ship])]);
      if (kind === "fate")
        expect([text, changes.some(([index, label]) => names[index] === ship && label === "fate")]).toEqual([
          text,
          true,
        ]);
      for (const [, label, left] of text.matchAll(/\d+ (\w+) \((\d+) left\)/g))
        if (kind === "damage" && card.has(label)) expect([text, card.get(label)]).toEqual([text, left]);
      for (const [, label, level] of text.matchAll(/of (\w+) \(now (\w+)\)/g))
        expect([text, card.get(label)]).toEqual([text, level]);
    }
  });

  test("opens with the verdict that it ends on", async () => {
    const result = await replayOf(game);
    expect(openingOf(result).verdict).toBe(result.events.at(-1).text);
  });
});
