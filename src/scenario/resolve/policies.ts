import { DESTINATION, decisionsOf } from "../../engine/contract/own-vocabulary.ts";
import { wordSetOf } from "../../engine/contract/shapes.ts";
import type { DecisionSpec } from "../../engine/contract/spec.ts";
import { LIMITS } from "../../results/limits.ts";
import type { Policy, PolicyDecision, PolicyLine } from "../../results/scenario.ts";
import { findWord, fold, unknown } from "../../results/spelling.ts";
import { child, type Entry, keysOf, type Node, scalar, textOf } from "../document.ts";
import { POLICY } from "../keys.ts";
import type { Layers } from "../paths.ts";
import { readShares } from "./mixes.ts";
import { keyNames, type Reader } from "./reader.ts";
import { readInteger } from "./values.ts";
import { destinationText } from "./zones.ts";

const MOST_ANCESTORS = 100;

/** Finds policies by name and flattens their `extends`. One of the user's hides a built-in of the same name. */
export class Policies {
  /** The rule set's first policy. */
  readonly usual: string;
  private readonly reader: Reader;
  private readonly specs: Record<string, DecisionSpec>;
  private readonly own: Map<string, Entry>;
  private readonly builtIn: Map<string, Entry>;
  /** The file of an included game. Its policies are spared warnings about idle lines, as a built-in game's are. */
  private readonly gameFile: string | undefined;
  private readonly flattened = new Map<Entry, Policy>();
  private readonly used = new Map<string, Policy>();

  constructor(reader: Reader, { document, builtIns }: Layers) {
    const byName = (node: Node | undefined) =>
      new Map(reader.entries(node, "policies").map((entry) => [fold(entry.key), entry]));
    this.reader = reader;
    this.specs = decisionsOf(reader.game, reader.own);
    this.own = byName(child(document, "policies"));
    this.builtIn = byName(child(builtIns, "policies"));
    const [game, sides] = ["turn", "sides"].map((key) => child(document, key)?.at.file);
    this.gameFile = game === sides ? undefined : game;
    this.usual = keysOf(child(builtIns, "policies"))[0] as string;
  }

  /** Takes a policy into use: by name, written in place for `owner`, or the default. Gives its name. */
  use(node: Node | undefined, owner: string): string {
    const inPlace = node?.kind === "map" ? { key: `${owner}.policy`, at: node.at, value: node } : undefined;
    const entry = inPlace ?? (node === undefined ? this.find(this.usual) : this.lookUp(node));
    if (entry === undefined) return this.usual;
    this.take(entry);
    return entry.key;
  }

  inUse(): Policy[] {
    return [...this.used.values()];
  }

  /** The user's policies that nobody follows. They must be right all the same. */
  spare(): Policy[] {
    return [...this.own.values()].filter(({ key }) => !this.used.has(key)).map((entry) => this.flatten(entry, []));
  }

  private take(entry: Entry): void {
    if (this.used.has(entry.key)) return;
    const policy = this.flatten(entry, []);
    this.used.set(entry.key, policy);
    for (const member of policy.mix ?? []) this.take(this.find(member.policy) as Entry);
  }

  private find(name: string): Entry | undefined {
    return this.own.get(fold(name)) ?? this.builtIn.get(fold(name));
  }

  private lookUp(node: Node): Entry | undefined {
    const name = this.reader.text(node, "a policy's name");
    const known = () => [...this.own.values(), ...this.builtIn.values()].map(({ key }) => key);
    return name === undefined
      ? undefined
      : (this.find(name) ?? this.reader.complain(node.at, unknown("policy", name, known())));
  }

  private parentOf(entry: Entry, written: Node | undefined): Entry | undefined {
    const usual = this.builtIn.get(fold(this.usual));
    if (written === undefined) return entry === usual ? undefined : usual;
    // A game from a file has its expert among the scenario's policies.
    const isLookAhead = this.reader.game.spec.hasPhases && entry === this.builtIn.get("look-ahead");
    if (isLookAhead && this.own.has("expert")) return this.own.get("expert");
    const builtIn = this.builtIn.get(fold(textOf(written) ?? ""));
    const meansBuiltIn = this.builtIn.get(fold(entry.key)) === entry || fold(textOf(written) ?? "") === fold(entry.key);
    return (meansBuiltIn ? builtIn : undefined) ?? this.lookUp(written);
  }

  private flatten(entry: Entry, chain: readonly Entry[]): Policy {
    const known = this.flattened.get(entry);
    if (known !== undefined) return known;
    const { specs } = this;
    const written = this.reader.fields(entry.value, `the policy "${entry.key}"`, [
      ...Object.keys(specs),
      ...keyNames(POLICY),
    ]);
    // A game's own decision keeps its name.
    const [mix, lookAhead] = ["mix", "lookAhead"].map((key) =>
      findWord(key, Object.keys(specs)) ? undefined : written[key],
    );
    if (mix !== undefined) return this.mixed(entry, mix, Object.keys(written));
    const parent = this.parentOf(entry, written.extends);
    const lineage = [...chain, entry];
    const isCircular = parent !== undefined && lineage.includes(parent);
    const blame = written.extends?.at ?? entry.at;
    if (isCircular)
      this.reader.complain(blame, `"extends" is circular: ${[...lineage, parent].map(({ key }) => key).join(" → ")}.`);
    else if (chain.length > MOST_ANCESTORS)
      this.reader.complain(blame, `"extends" is limited to ${MOST_ANCESTORS} steps.`);
    else if (parent !== undefined && this.isMix(parent))
      this.reader.complain(blame, `"${parent.key}" is a mix, which can't be extended. Change the policies in it.`);
    const hasParent = parent !== undefined && !isCircular && chain.length <= MOST_ANCESTORS && !this.isMix(parent);
    const inherited = hasParent ? this.flatten(parent, lineage) : undefined;
    const builtIn = this.builtIn.get(fold(entry.key)) === entry;
    const decisions = Object.entries(specs).flatMap(([decision, spec]): PolicyDecision[] => {
      const isOwn = !Object.hasOwn(this.reader.game.spec.decisions ?? {}, decision) && !isDestination(decision, spec);
      // The game's `random` was written before the scenario's own decisions were known.
      const isRandom = builtIn && entry.key === "random" && isOwn;
      const node = written[decision] ?? (isRandom ? scalar("random", entry.at) : undefined);
      if (node === undefined) return inherited?.decisions.filter((other) => other.decision === decision) ?? [];
      return [
        {
          decision,
          from: entry.key,
          builtIn: builtIn || node.at.file === this.gameFile,
          lines: readLines(this.reader, node, decision, spec),
        },
      ];
    });
    const rollouts = readInteger(this.reader, lookAhead, "lookAhead", 0, LIMITS.rollouts) ?? inherited?.lookAhead;
    const policy = { name: entry.key, decisions, ...(rollouts && { lookAhead: rollouts }) };
    this.flattened.set(entry, policy);
    return policy;
  }

  private isMix({ value }: Entry): boolean {
    return child(value, "mix") !== undefined && !findWord("mix", Object.keys(this.reader.game.spec.decisions ?? {}));
  }

  private mixed(entry: Entry, node: Node, keys: readonly string[]): Policy {
    const { reader } = this;
    const stray = keys.find((key) => key !== "mix" && key !== "about");
    if (stray !== undefined)
      reader.complain(node.at, `A mix can't also have "${stray}". Write that in the policies that it mixes.`);
    const mix = readShares(reader, node).flatMap(({ key, at, share }) => {
      const member = this.lookUp(scalar(key, at));
      if (member === undefined) return [];
      if (this.isMix(member))
        return reader.complain(at, `"${member.key}" is itself a mix, so it can't be in one.`) ?? [];
      return share === 0 ? [] : [{ policy: member.key, share }];
    });
    const policy = { name: entry.key, decisions: [], mix };
    this.flattened.set(entry, policy);
    return policy;
  }
}

function isDestination(decision: string, spec: DecisionSpec): boolean {
  return decision === DESTINATION && spec.kind === "option" && wordSetOf(spec.options).base !== undefined;
}

function readLines(reader: Reader, node: Node, decision: string, spec: DecisionSpec): PolicyLine[] {
  const takesList = spec.kind === "ranking" || isDestination(decision, spec);
  const isOneAnswer = takesList && node.kind === "list" && node.items.every(({ kind }) => kind === "scalar");
  return (node.kind === "list" && !isOneAnswer ? node.items : [node]).map((item) => {
    const isLine = item.kind === "map" && !keysOf(item).every((key) => findWord(key, ["lowest", "highest"]));
    const written = isLine ? reader.fields(item, `a line of "${decision}"`, ["if", "do"]) : { do: item };
    const line = reader.expressions<PolicyLine>({} as PolicyLine, { if: written.if });
    if (written.do === undefined) reader.complain(item.at, 'This line needs a "do".');
    const place = isDestination(decision, spec) && written.do ? destinationText(reader, written.do) : undefined;
    return withAnswer(
      reader,
      line,
      place === undefined ? (written.do ?? item) : scalar(place, item.at),
      decision,
      written.do === undefined,
    );
  });
}

function withAnswer(reader: Reader, line: PolicyLine, node: Node, decision: string, isBroken: boolean): PolicyLine {
  reader.remember(line, "do", node);
  if (isBroken) return Object.assign(line, { do: "random" });
  if (node.kind === "scalar")
    return Object.assign(line, { do: reader.text(node, `an answer for "${decision}"`) ?? "random" });
  if (node.kind === "list") {
    const words = node.items.map((item) => reader.text(item, "a word") ?? "");
    for (const [i, item] of node.items.entries()) reader.remember(words, i, item);
    return Object.assign(line, { do: words });
  }
  const written = reader.fields(node, `the answer for "${decision}"`, ["lowest", "highest"]);
  if (node.entries.size !== 1) reader.complain(node.at, 'Give one of "lowest" and "highest".');
  return Object.assign(line, { do: Object.keys(written).length === 1 ? reader.expressions({}, written) : "random" });
}
