import { ExpressionError } from "../../../expr/syntax.ts";
import { INTEGER } from "../../../expr/types.ts";
import { LIMITS } from "../../../results/limits.ts";
import type { EffectMap } from "../../../results/scenario.ts";
import { grouped } from "../../../results/spelling.ts";
import { type Command, whoOf } from "../scopes.ts";

/** The effect `move`. Its `distance` is worked out for every heading within reach, each time on the same dice. */
export const compileMove: Command = (effect, scope, { build, scopes }) => {
  const { movement } = build.game.code;
  if (movement === undefined) throw new ExpressionError('"move" is for a game with "ruleset: blank" and a "map".', 0);
  if (whoOf(scope) !== "pair")
    throw new ExpressionError('"move" sails self, and there is no self here. Use "each: ships".', 0);
  const move = effect.move as NonNullable<EffectMap["move"]>;
  const stream = build.stream("ship", "move");
  const trying = scopes.at({ who: "pair", place: scope }, { stream: "move", teller: "move" });
  const functions = new Map([...scopes.functions].filter(([name]) => name !== "draw"));
  const turns = scopes.compile(move, "turns", scope, INTEGER);
  if (/\b(draw|roll|ask)\s*\(/i.test(move.distance)) {
    const advice = 'Give it a name in a "let" beside the "move".';
    build.complain(
      move,
      "distance",
      `"distance" is read for every heading, so it can't draw, ask or make a named roll. ${advice}`,
    );
    return "";
  }
  const distance = scopes.compile(move, "distance", { ...trying, functions }, INTEGER);
  const site = build.site();
  const call = (name: "turn" | "allow" | "sail"): string => build.procedure(movement[name]);
  const most = LIMITS.coordinate;
  build.canEnd = true;
  return `if ($s.fighting) {
    const turns = Math.max(0, Math.min(${turns}, ${movement.headings >> 1})), dice = streamPosition(${stream});
    ${build.logged ? "const log = battle.log;" : ""}
    for (let steps = 0 - turns; steps <= turns; steps++) {
      ${build.logged ? "battle.log = steps === 0 ? log : null;" : ""}
      rewindStream(${stream}, dice);
      ${call("turn")}($s, steps);
      const distance = Math.max(0, ${distance});
      ${call("turn")}($s, 0 - steps);
      if (distance > ${most}) fail("a move is limited to a distance of ${grouped(most)}", ${site});
      ${call("allow")}($s, steps, distance | 0);
    }
    ${build.logged ? "battle.log = log;" : ""}
    ${call("sail")}($s, $t, turns, ${scopes.flags.postponing === undefined ? false : `${scopes.flags.postponing} === 1`});
  }`;
};
