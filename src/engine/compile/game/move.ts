import { ExpressionError } from "../../../expr/syntax.ts";
import { INTEGER } from "../../../expr/types.ts";
import { LIMITS } from "../../../results/limits.ts";
import type { EffectMap } from "../../../results/scenario.ts";
import { grouped } from "../../../results/spelling.ts";
import { type Command, whoOf } from "../scopes.ts";

/**
 * Headings may use different numbers of dice, so each move leaves its stream at a fresh place. Any multiple of this
 * lies at least this many draws from any other.
 */
const DICE_PER_MOVE = 2 ** 14;

/** The effect `move`. Its `distance` is worked out for every heading, each time on the same dice. */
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
  const call = (name: "face" | "allow" | "sail"): string => build.procedure(movement[name]);
  const most = LIMITS.coordinate;
  const waits = scopes.flags.postponing === undefined ? false : `${scopes.flags.postponing} === 1`;
  build.canEnd = true;
  return `if ($s.fighting) {
    const turns = Math.max(0, Math.min(${turns}, ${movement.headings >> 1})), dice = streamPosition(${stream});
    ${build.logged ? "const log = battle.log;" : ""}
    for (let steps = 0; steps < ${movement.headings}; steps++) {
      rewindStream(${stream}, dice);
      ${call("face")}($s, steps);
      const distance = Math.max(0, ${distance});
      if (distance > ${most}) fail("a move is limited to a distance of ${grouped(most)}", ${site});
      ${call("allow")}($s, distance | 0);
      ${build.logged ? "battle.log = null;" : ""}
    }
    rewindStream(${stream}, (dice + ${DICE_PER_MOVE}) | 0);
    ${build.logged ? "battle.log = log;" : ""}
    if (!${call("sail")}($s, $t, turns, ${waits})) fail("a ship is limited to ${movement.mostPlots} moves in a simultaneous phase", ${site});
  }`;
};
