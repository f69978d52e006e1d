# Uses all that a scenario can add to a game. It is laid over a scenario of each game in turn.
maxTurns: 6
fields:
  pluck: { default: 4, track: yes, atZero: struck }
  charge: { default: round, words: [round, chain] }
decks:
  omens: { cards: { calm: 3, storm: 1 } }
  chits: { per: side, cards: [1, 2, 2], whenEmpty: 0 }
counters:
  tokens: { per: side, start: 2 }
decisions:
  useToken: { kind: yesNo }
  stake: { kind: amount, min: 0, max: 2 }
  ready: { kind: option, options: [round, chain] }
  taunt: { kind: ship, among: enemies, where: it.pluck > 1 }
houseRules:
  token:
    reroll: ROLL
    if: side.tokens > 0 and ask(useToken)
    do: side.tokens -= 1
  jeers:
    on: turnStart
    let: { pool: "(1 + ask(stake))d6", mark: ask(taunt) }
    do:
      - self.charge = ask(ready)
      - { repeat: "hits(pool, 5)", do: mark.pluck -= 1 }
      - { if: "nth(pool, 1) == 1", do: self.pluck -= draw(chits) }
      - if: draw(omens) == storm
        do: [{ shuffle: omens }, { say: A storm. }, { each: enemies, where: it.charge == chain, do: it.pluck -= 1 }]
  welcome: { on: arrived, do: side.tokens += 1 }
  reckoning: { on: battleEnd, do: { each: ships, where: it.fighting, do: it.pluck += 1 } }
victory:
  points: sum(side.ships, if it.fighting then it.pluck else 0) + side.tokens
  playOn: yes
policies:
  keen: { useToken: roll.natural <= 3, stake: side.points - enemy.points, ready: chain, taunt: { lowest: it.pluck } }
