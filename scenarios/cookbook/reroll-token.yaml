name: A re-roll token
about: Each side may throw two attacks again. Its policy says when a token is worth spending.
include: [cookbook-duel]

counters:
  tokens: { per: side, start: 2 }

decisions:
  useToken: { kind: yesNo, fallback: no }

houseRules:
  lucky-token:
    reroll: gunsRoll
    if: side.tokens > 0 and ask(useToken)
    do: side.tokens -= 1

sides:
  Red:
    policy: { extends: gunner, useToken: roll.natural < 0 }
  Blue:
    policy: { extends: boarder, useToken: roll.natural <= -2 }
