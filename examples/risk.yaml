# The same game as the plug-in beside it, with no code. An army is a "ship" here.
name: Risk's dice battle
about: The attacker rolls up to three dice and the defender up to two. The highest are paired off, and ties go to the defender.
ruleset: blank
maxTurns: 1000

fields:
  armies: { default: 3, track: yes, atZero: captured }

turn:
  - phase: battle
    each: ships
    if: self.side == Attack
    do:
      let:
        attacking: (min(3, self.armies))d6
        defending: (min(2, target.armies))d6
        pairs: min(2, self.armies, target.armies)
      do:
        - if: nth(attacking, 1) > nth(defending, 1)
          do: target.armies -= 1
          else: self.armies -= 1
        - if: pairs == 2
          do:
            if: nth(attacking, 2) > nth(defending, 2)
            do: target.armies -= 1
            else: self.armies -= 1

sides:
  Attack:
    ships:
      Alaska: { armies: 5 }
  Defence:
    ships:
      Kamchatka: { armies: 5 }
