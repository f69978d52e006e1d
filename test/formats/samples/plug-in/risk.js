import { defineRuleSet, defineVocabulary, Fate, fact, integer, words } from "broadside-sim/ruleset";

const Track = words("track", ["armies"]);

const vocabulary = defineVocabulary({
  id: "risk",
  title: "Risk's dice battle",
  about: "The first side attacks until one side has no armies left.",
  maxTurns: 1000,
  onEscape: "loss",
  usualDice: "d6",
  tracks: Track,
  rules: {
    attackDice: { type: integer({ min: 1, max: 5 }), default: 3, about: "The most dice that the attacker rolls." },
    defendDice: { type: integer({ min: 1, max: 5 }), default: 2, about: "The most dice that the defender rolls." },
  },
  ship: { fields: { armies: { type: integer({ min: 1 }), default: 3, about: "The armies that can fight." } } },
  rolls: { armyRoll: { who: "pair", about: "One of self's dice against target." } },
  decisions: {
    dice: {
      kind: "amount",
      who: "ship",
      min: 1,
      max: 5,
      fallback: 5,
      about: "How many dice to roll.",
      inputs: [fact("most", integer(), "The most allowed.")],
    },
  },
});

const { battle, rules, rolls, decisions, events } = vocabulary;
const [attack, defence] = [new Int32Array(5), new Int32Array(5)];

function firstFighting(ships) {
  for (const ship of ships) if (ship.fighting) return ship;
}

/** Rolls into `dice`, highest first, and gives how many there are. */
function rollDice(ship, enemy, allowed, dice) {
  const most = Math.min(allowed, ship.armies);
  const count = Math.min(most, decisions.dice.decide(ship, most));
  for (let i = 0; i < count; i++) {
    const roll = rolls.armyRoll.roll(ship, enemy);
    let at = i;
    for (; at > 0 && dice[at - 1] < roll; at--) dice[at] = dice[at - 1];
    dice[at] = roll;
  }
  return count;
}

function setArmies(ship, armies, by) {
  const lost = ship.armies - Math.max(armies, 0);
  ship.armies -= lost;
  battle.recordDamage(ship, Track.armies, lost, by);
  if (ship.armies === 0) battle.setFate(ship, Fate.captured);
}

function playTurn() {
  for (const ship of battle.ships) if (ship.fighting) events.turnStart.fire(ship);
  if (battle.isOver()) return;
  const attacker = firstFighting(battle.sides[0].ships);
  const defender = firstFighting(attacker.enemies);
  const pairs = Math.min(
    rollDice(attacker, defender, rules.attackDice, attack),
    rollDice(defender, attacker, rules.defendDice, defence),
  );
  events.attacked.fire(attacker, defender);
  for (let i = 0; i < pairs; i++) {
    if (attack[i] > defence[i]) setArmies(defender, defender.armies - 1, attacker);
    else setArmies(attacker, attacker.armies - 1, defender);
  }
  for (const ship of battle.ships) if (!battle.isOver() && ship.fighting) events.turnEnd.fire(ship);
}

export default defineRuleSet(vocabulary, { playTurn, setters: { ship: { armies: setArmies } } });
