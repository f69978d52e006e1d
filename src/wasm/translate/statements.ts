import type {
  AnyNode,
  DoWhileStatement,
  ForOfStatement,
  ForStatement,
  IfStatement,
  Node,
  SwitchStatement,
  WhileStatement,
} from "acorn";
import {
  apply,
  block,
  branch,
  type Code,
  effectsOf,
  get,
  jump,
  type Label,
  type Local,
  loop,
  NOTHING,
  number,
  sequence,
  set,
  TRAP,
} from "../code/code.ts";
import { INDEX } from "../heap/types.ts";
import { BAD_INDEX, isArraySource } from "./array-methods.ts";
import { holdsArrow } from "./arrows.ts";
import { counterOf, testedElementOf } from "./counters.ts";
import { condition, evaluate } from "./expressions.ts";
import type { Exits, Frame } from "./frame.ts";
import { iterationOf } from "./iteration.ts";
import { binary } from "./operators.ts";
import { bind } from "./patterns.ts";
import { wordsFor } from "./syntax-words.ts";
import { HandBack, hold, known, type Value } from "./values.ts";

/** A translated statement, and whether the next one can be reached through it. */
export interface Step {
  code: Code;
  goesOn: boolean;
}

const goingOn = (code: Code): Step => ({ code, goesOn: true });
const leaving = (code: Code): Step => ({ code, goesOn: false });
const newLabel = (): Label => ({ isUsed: false });
const orTrap = (frame: Frame, make: () => Step): Step => frame.pass.attempt(make) ?? leaving(TRAP);

export function returning(frame: Frame, value: Value, { start }: Node): Step {
  if (holdsArrow(value.type)) throw new HandBack("returning a new function");
  const parts: Code[] = [];
  frame.returns.push({ value, parts, offset: start });
  return leaving({ op: "return", parts });
}

/** Whatever follows a step that doesn't go on is never translated. */
function inTurn(frame: Frame, makers: readonly (() => Step)[]): Step {
  const codes: Code[] = [];
  const goesOn = makers.every((make) => {
    const step = orTrap(frame, make);
    codes.push(step.code);
    return step.goesOn;
  });
  return { code: sequence(...codes), goesOn };
}

function executeAll(frame: Frame, nodes: readonly AnyNode[]): Step {
  frame.reserve(nodes);
  return inTurn(
    frame,
    nodes.map((node) => () => execute(frame, node)),
  );
}

/** Marks the code with its place in the source, so that a trap can be traced to it. */
export function located(frame: Frame, node: Node, make: () => Step): Step {
  const { gaps } = frame.pass;
  const outer = gaps.moveTo(node.start);
  const { site } = gaps;
  const { code, goesOn } = gaps.isExploring ? explored(frame, make) : make();
  gaps.moveTo(outer);
  return { code: site && code !== NOTHING ? { op: "statement", site, parts: [code] } : code, goesOn };
}

/** Goes on past a statement that has no translation, to find what else has none. */
function explored(frame: Frame, make: () => Step): Step {
  try {
    return make();
  } catch (error) {
    if (!(error instanceof HandBack) || error.what === undefined) throw error;
    return goingOn(effectsOf(frame.pass.gaps.goPast(error).code));
  }
}

/** `name` is the statement's label. */
export function execute(frame: Frame, node: AnyNode, name?: string): Step {
  if (node.type === "BlockStatement") return frame.inScope(() => executeAll(frame, node.body));
  return located(frame, node, () => executeHere(frame, node, name));
}

function executeHere(frame: Frame, node: AnyNode, name?: string): Step {
  switch (node.type) {
    case "EmptyStatement":
      return goingOn(NOTHING);
    case "ExpressionStatement":
      return goingOn(effectsOf(evaluate(frame, node.expression).code));
    case "VariableDeclaration":
      return goingOn(
        sequence(
          ...node.declarations.map(({ id, init }) => bind(frame, id, init ? evaluate(frame, init) : known(undefined))),
        ),
      );
    case "ReturnStatement":
      return returning(frame, node.argument ? evaluate(frame, node.argument) : known(undefined), node);
    case "IfStatement":
      return executeIf(frame, node);
    case "SwitchStatement":
      return frame.inScope(() => executeSwitch(frame, node));
    case "ForStatement":
    case "WhileStatement":
    case "DoWhileStatement":
      return frame.inScope(() => executeLoop(frame, node, name));
    case "ForOfStatement":
      return frame.inScope(() => executeForOf(frame, node, name));
    case "LabeledStatement":
      return execute(frame, node.body, node.label.name);
    case "BreakStatement":
    case "ContinueStatement": {
      const way = node.type === "BreakStatement" ? "out" : "next";
      const label = frame.exits.findLast((exits) => (node.label ? exits.name === node.label.name : exits[way]))?.[way];
      if (label === undefined) throw new HandBack("a label on what is not a loop");
      return leaving(jump(label));
    }
    case "ThrowStatement":
      return leaving({
        op: "trap",
        why: isArraySource(frame.origin.callee) ? BAD_INDEX : "a throw that is caught",
        parts: [],
      });
    case "TryStatement":
      // Whatever would throw hands the battle back, so nothing is ever caught here.
      if (!node.finalizer) return execute(frame, node.block);
      throw new HandBack("finally");
    default:
      throw new HandBack(wordsFor(node));
  }
}

function choose(frame: Frame, test: Value, yes: () => Step, no: () => Step): Step {
  if (test.type.isConstant) return inTurn(frame, [() => goingOn(test.code), test.type.value ? yes : no]);
  const [first, second] = [orTrap(frame, yes), orTrap(frame, no)];
  return { code: branch(test.code, first.code, second.code), goesOn: first.goesOn || second.goesOn };
}

function executeIf(frame: Frame, { test, consequent, alternate }: IfStatement): Step {
  const otherwise = (): Step => (alternate ? execute(frame, alternate) : goingOn(NOTHING));
  return choose(frame, condition(frame, test), () => execute(frame, consequent), otherwise);
}

/** A step that a jump to `label` leaves. */
const upTo = (label: Label, { code, goesOn }: Step): Step => ({
  code: block(label, code),
  goesOn: goesOn || label.isUsed,
});

function withExits(frame: Frame, exits: Exits, make: () => Step): Step {
  frame.exits.push(exits);
  const step = orTrap(frame, make);
  frame.exits.pop();
  return upTo(exits.out, step);
}

function executeSwitch(frame: Frame, { discriminant, cases }: SwitchStatement): Step {
  const [setUp, value] = hold(evaluate(frame, discriminant));
  const exits = { name: undefined, out: newLabel(), next: undefined };
  const starts = cases.map(newLabel);
  frame.reserve(cases.flatMap(({ consequent }) => consequent));
  const jumpIfMatched = (test: AnyNode, start: Label) => (): Step =>
    choose(
      frame,
      binary("===", value, evaluate(frame, test)),
      () => leaving(jump(start)),
      () => goingOn(NOTHING),
    );
  return withExits(frame, exits, () => {
    let soFar = inTurn(frame, [
      () => goingOn(setUp),
      ...cases.flatMap(({ test }, i) => (test ? [jumpIfMatched(test, starts[i] as Label)] : [])),
      () => leaving(jump(starts[cases.findIndex(({ test }) => !test)] ?? exits.out)),
    ]);
    for (const [i, { consequent }] of cases.entries()) {
      // A later case may be reached without this one, so it can't have this one's names.
      const body = (): Step => frame.inScope(() => executeAll(frame, consequent));
      soFar = inTurn(frame, [() => upTo(starts[i] as Label, soFar), body]);
    }
    return soFar;
  });
}

interface Repeating {
  test: (() => Value) | undefined;
  isTestedFirst: boolean;
  body(): Step;
  advance?: (() => Code) | undefined;
}

function repeat(frame: Frame, name: string | undefined, { test, isTestedFirst, body, advance }: Repeating): Step {
  const [top, out, next] = [newLabel(), newLabel(), newLabel()];
  const carryOn = (): Step => goingOn(NOTHING);
  const tested = (): Step => (test ? choose(frame, test(), carryOn, () => leaving(jump(out))) : carryOn());
  return withExits(frame, { name, out, next }, () => {
    const round = [
      () => upTo(next, orTrap(frame, body)),
      () => goingOn(advance?.() ?? NOTHING),
      tested,
      () => leaving(jump(top)),
    ];
    // The test is written twice, since V8 checks for interrupts at the top of a loop, and many loops never get there.
    return inTurn(frame, [isTestedFirst ? tested : carryOn, () => leaving(loop(top, inTurn(frame, round).code))]);
  });
}

function executeLoop(frame: Frame, node: ForStatement | WhileStatement | DoWhileStatement, name?: string): Step {
  const { init, update } = node.type === "ForStatement" ? node : { init: null, update: null };
  const { test } = node;
  const start = (): Step => {
    if (init?.type === "VariableDeclaration") return executeAll(frame, [init]);
    return goingOn(init ? effectsOf(evaluate(frame, init).code) : NOTHING);
  };
  const go = (): Step => {
    const counter = node.type === "ForStatement" ? counterOf(frame, node) : undefined;
    if (node.type === "ForStatement" && counter !== undefined) frame.tested.add(testedElementOf(frame, node, counter));
    const afterTest =
      <Made>(make: () => Made) =>
      (): Made =>
        frame.inScope(() => {
          if (counter !== undefined) frame.narrow(...counter);
          return make();
        });
    return repeat(frame, name, {
      isTestedFirst: node.type !== "DoWhileStatement",
      test: test ? () => condition(frame, test) : undefined,
      body: afterTest(() => execute(frame, node.body)),
      advance: update ? afterTest(() => effectsOf(evaluate(frame, update).code)) : undefined,
    });
  };
  return inTurn(frame, [start, go]);
}

function executeForOf(frame: Frame, { left, right, body }: ForOfStatement, name?: string): Step {
  const pattern = left.type === "VariableDeclaration" ? left.declarations[0]?.id : undefined;
  frame.reserve([left].filter(({ type }) => type === "VariableDeclaration"));
  if (pattern === undefined) throw new HandBack("a for…of loop that declares no variable");
  const { setUp, has, at } = iterationOf(frame, right);
  const counter: Local = { width: "i32", varies: true };
  const index = { code: get(counter), type: INDEX };
  const take = (): Step => goingOn(bind(frame, pattern, at(index)));
  const parts = {
    isTestedFirst: true,
    test: () => has(index),
    body: () => inTurn(frame, [take, () => execute(frame, body)]),
    advance: () => set(counter, apply("i32.add", index.code, number(1))),
  };
  return inTurn(frame, [() => goingOn(sequence(setUp, set(counter, number(0)))), () => repeat(frame, name, parts)]);
}
