# The benchmark duel, with ten house rules of which each acts in about a tenth of battles.
include: [../duel.yaml]
name: Ten rare rules
houseRules:
  first-broadside: { if: self.shots == 0 and d19 == 1 }
  wet-powder: { modify: gunsRoll, if: d60 == 1, add: -2 }
  double-shot: { modify: gunsRoll, if: d60 == 1, add: 2 }
  lucky-hit: { modify: damage, if: d40 == 1, add: 1 }
  glancing-hit: { modify: damage, if: d40 == 1, add: -1 }
  green-crew: { on: battleStart, if: d10 == 1, do: Lion.crew -= 1 }
  foul-bottom: { on: battleStart, if: d10 == 1, do: Wolf.speed -= 1 }
  sprung-plank: { on: roundEnd, if: d65 == 1, do: Wolf.hull -= 1 }
  burst-gun: { on: roundStart, if: d80 == 1, do: Lion.guns -= 1 }
  splinters: { on: damaged, if: track == hull and d12 == 1, do: self.crew -= 1 }
