import { showValue, type WordSet } from "../../expr/types.ts";
import { counted, listed, spoken } from "../../results/prose.ts";
import type { ReplayEvent } from "../../results/replay.ts";
import { verdictOf } from "../../results/verdict.ts";
import type { Game } from "../contract/rule-set.ts";
import { wordFor } from "../contract/shapes.ts";
import { Ending, Fate } from "../contract/spec.ts";
import type { ShipState, SideState } from "../state/entity.ts";
import { Chronicle } from "./chronicle.ts";
import { storyOf } from "./editing.ts";
import type { Line } from "./line.ts";
import { Picture, type Scenery } from "./picture.ts";
import { byRule, describeFleets, FATE_TOLD } from "./wording.ts";

type Attack = NonNullable<ReplayEvent["attack"]>;

/** What the narrator knows of its scenario. */
export interface Setting extends Scenery {
  tracks: WordSet;
  pointsOf: ((side: SideState) => number) | undefined;
}

/** A line of damage, which takes in any more that the same ship suffers in the same way. */
interface Harm {
  line: Line;
  start: string;
  rule: string | undefined;
  byTrack: Map<number, number>;
}

/** The part of a log that the battle and a game's rules talk to: moves, attacks, damage and fates. */
export class Narrator {
  protected readonly game: Game;
  protected readonly chronicle: Chronicle;
  /** The house rule whose effect is being applied. */
  protected rule: string | undefined;
  /** The first rule to name a winner while the battle went on. */
  private decidingRule: string | undefined;
  /** The last rule to change the winner once the battle had stopped. */
  private overridingRule: string | undefined;
  private readonly setting: Setting;
  /** Whether the game says whose move it is. If not, that is taken from who rolls, chooses and attacks. */
  private saysWhoActs = false;
  /** Those since the turn or its phase began, with the moves that they were part of. */
  private attacks: { attack: Attack; move: object }[] = [];
  /** Since the game last said anything. */
  private readonly harms = new Map<ShipState, Harm>();
  private lastSaid: Line | undefined;
  private readonly departures: ShipState[] = [];

  constructor(game: Game, setting: Setting) {
    this.game = game;
    this.setting = setting;
    this.chronicle = new Chronicle(game.battle, new Picture(game, setting));
  }

  say(text: string, ship?: ShipState): void {
    if (ship) this.guessActorUnlessAttacked(ship);
    this.harms.clear();
    this.lastSaid = this.chronicle.add("note", ship ?? null, text, false);
    this.lastSaid.isSaid = true;
    this.lastSaid.move.isNarrated = true;
  }

  adds(text: string): void {
    const event = this.lastSaid?.event;
    if (event) event.text = event.text.replace(/\.$/, "") + text;
    if (event && this.lastSaid === this.chronicle.lastTold) this.chronicle.redraw(event);
  }

  moves(text: string, ship: ShipState): void {
    if (ship !== this.chronicle.current.ship) this.chronicle.passTo(ship);
    this.say(text, ship);
    (this.lastSaid as Line).mover = ship.index;
  }

  detail(text: string, ship?: ShipState): void {
    this.chronicle.add("note", ship ?? null, text, true);
  }

  acts(ship: ShipState | null): void {
    this.saysWhoActs = true;
    if (ship === null) this.beginStretch();
    else this.turnsTo(ship);
  }

  heading(text: string): void {
    this.beginStretch();
    this.chronicle.add("note", null, text, false).isHeading = true;
  }

  attack(text: string, ship: ShipState, target: ShipState, isHit = false): void {
    this.say(text, ship);
    this.markAttack(this.lastSaid as Line, ship, target, isHit);
  }

  /** A turn, or a part of one, in which nobody moves yet. */
  beginStretch(): void {
    this.chronicle.startStretch();
    this.attacks = [];
  }

  turnsTo(ship: ShipState | null): void {
    if (ship !== this.chronicle.current.ship) this.chronicle.startMove(ship);
  }

  /** The event `attacked`, which is all that some games tell of an attack. */
  attacked(ship: ShipState, target: ShipState | undefined): void {
    if (this.saysWhoActs || !ship || !target) return;
    this.guessActor(ship);
    if (this.attackIn(ship, target)?.move === this.chronicle.current) return;
    this.markAttack(this.chronicle.add("note", ship, `${ship.name} attacks ${target.name}.`, false), ship, target);
  }

  damaged(victim: ShipState, track: number, amount: number, by: ShipState | null): void {
    const { chronicle, rule } = this;
    const known = this.attacks.findLast(
      ({ attack, move }) => attack.to === victim.index && (by ? attack.from === by.index : move === chronicle.current),
    );
    if (rule === undefined && this.game.code.display?.tellsOf?.(track)) {
      chronicle.add("damage", victim, `${victim.name} loses ${this.describeLoss(victim, track, amount)}.`, true);
      return;
    }
    if (known) known.attack.isHit = true;
    const isAttack = by !== null && rule === undefined && (!this.saysWhoActs || this.game.spec.hasPhases === true);
    const namesAttacker = by !== null && rule === undefined && (known ? known.move !== chronicle.current : isAttack);
    const harm = this.harms.get(victim);
    const isMore = harm?.line.move === chronicle.current && harm.rule === rule;
    const start = isMore ? harm.start : namesAttacker ? `${by.name} hits ${victim.name}, which` : victim.name;
    const byTrack = isMore ? harm.byTrack : new Map<number, number>();
    byTrack.set(track, (byTrack.get(track) ?? 0) + amount);
    const losses = [...byTrack].map(([lost, total]) => this.describeLoss(victim, lost, total));
    const line = chronicle.add("damage", victim, `${start} loses ${listed(losses)}${byRule(rule)}.`, false);
    if (isMore) chronicle.replace(harm.line, line);
    if (isAttack && !known && !line.event.attack) this.markAttack(line, by, victim, true);
    this.harms.set(victim, { line, start, rule, byTrack });
  }

  fated(ship: ShipState): void {
    const fate = wordFor(Fate, ship.fate);
    const last = this.attacks.at(-1);
    if (last?.move === this.chronicle.current && last.attack.to === ship.index) last.attack.isHit = true;
    this.departures.push(ship);
    this.harms.clear();
    this.chronicle.add("fate", ship, `${ship.name} ${FATE_TOLD[fate]}${byRule(this.rule)}.`, false);
  }

  arrived(ship: ShipState): void {
    this.chronicle.add("fate", ship, `${ship.name} arrives.`, false);
  }

  deployed(): void {
    this.chronicle.add("note", null, describeFleets(this.game.battle.sides), false);
    this.chronicle.placeShips();
  }

  ended(): void {
    const { winner, ending, turn, sides, ships } = this.game.battle;
    const { pointsOf } = this.setting;
    const rule = this.overridingRule ?? (ending === Ending.declared ? this.decidingRule : undefined);
    const inOrder = ships.toSorted((a, b) => this.departures.lastIndexOf(a) - this.departures.lastIndexOf(b));
    const text = verdictOf({
      winner: winner?.name ?? null,
      ending: wordFor(Ending, ending),
      turn,
      ships: inOrder.map(({ name, side, fate }) => ({ name, side: side.name, fate: wordFor(Fate, fate) })),
      points: pointsOf && sides.map((side) => [side.name, pointsOf(side)]),
      rule,
    });
    this.beginStretch();
    Object.assign(this.chronicle.add("end", null, text, false).event, rule !== undefined && { rule });
    this.decidingRule = undefined;
    this.overridingRule = undefined;
  }

  /** The events so far. */
  story(): ReplayEvent[] {
    this.chronicle.drawSilentChanges();
    return storyOf(this.chronicle.lines, this.saysWhoActs);
  }

  /** `outcome` is as it stood before the rule, in a battle that had stopped. */
  protected namedWinner(rule: string, outcome: number | undefined): void {
    if (outcome === undefined) this.decidingRule ??= rule;
    else if (outcome !== this.game.battle.outcome) this.overridingRule = rule;
  }

  protected shipOf(actor: unknown): ShipState | undefined {
    return this.game.battle.ships.find((ship) => ship === actor);
  }

  protected guessActor(actor: unknown): void {
    if (!this.saysWhoActs) this.turnsTo(this.shipOf(actor) ?? null);
  }

  /** A ship that has just been attacked may roll, or be spoken of, within its attacker's move. */
  protected guessActorUnlessAttacked(actor: unknown): void {
    const last = this.attacks.at(-1);
    const isAttacked = last?.move === this.chronicle.current && last.attack.to === this.shipOf(actor)?.index;
    if (!isAttacked) this.guessActor(actor);
  }

  protected isOnCard(ship: ShipState, field: string): boolean {
    return Object.hasOwn(this.setting.card(ship), field);
  }

  protected markAttack(line: Line, ship: ShipState, target: ShipState, isHit = false): void {
    const attack = { from: ship.index, to: target.index, isHit };
    line.event.attack = attack;
    this.attacks.push({ attack, move: line.move });
  }

  private attackIn(ship: ShipState, target: ShipState): { move: object } | undefined {
    return this.attacks.findLast(({ attack }) => attack.from === ship.index && attack.to === target.index);
  }

  /** "2 hull (5 left)". */
  private describeLoss(victim: ShipState, track: number, amount: number): string {
    const name = showValue({ kind: "word", set: this.setting.tracks }, track);
    const left = this.leftOf(victim, track, name);
    const units = this.game.spec.trackUnits?.[name] ?? spoken(name);
    return `${counted(amount, units)}${left === undefined ? "" : ` (${typeof left === "number" ? `${left} left` : left})`}`;
  }

  /** A field of the track's name says what is left, so long as it has gone down. */
  private leftOf(victim: ShipState, track: number, name: string): number | string | undefined {
    const own = this.setting.card(victim)[name];
    if (own !== undefined) return Number(own);
    const [now, start] = [victim[name], victim.start[name]];
    const field = typeof now === "number" && typeof start === "number" && now < start ? now : undefined;
    return this.game.code.display?.left?.(victim, track) ?? field;
  }
}
