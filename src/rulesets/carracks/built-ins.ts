/** The figures of the carrack, the cog and the nef are the source's. The galley, the costs and the policies are ours. */
export const builtIns = `
classes:
  carrack: { aggression: 5, protection: 5, crew: 5, archers: 3, menAtArms: 2, oars: sweeps, cost: 60 }
  cog: { aggression: 4, protection: 4, crew: 4, archers: 2, menAtArms: 1, oars: sweeps, cost: 35 }
  nef: { aggression: 3, protection: 3, crew: 3, archers: 2, menAtArms: 0, oars: sweeps, cost: 20 }
  galley: { aggression: 3, protection: 3, crew: 3, archers: 2, menAtArms: 0, oars: galley, cost: 19 }

policies:
  balanced:
    about: Gangs up, runs into a flank when it can pay for the attack, and shoots at what it dare not board.
    order:
      lowest: 10 * self.gap - self.aggression
    target:
      - if: step == melee
        do:
          highest: meleeOdds - enemyMeleeOdds - 3 * target.crew
      - do:
          lowest: 4 * distance + offset + target.crew - min(target.pursuers, 2) + (if target.fleeing then 8 else 0)
    move:
      - if: self.locked or distance <= 1
        do: hold
      - if: distance > self.speed + 1 and side.spareCommand > 0
        do: close
      - if: side.spareCommand > 1 and self.aggression >= target.aggression - 1
        do: flank
      - if: side.spareCommand > 0 and self.archers > 0 and distance > self.bowRange
        do: standOff
      - if: side.spareCommand > 0 and archeryOdds <= enemyArcheryOdds
        do: flank
    shootAt:
      lowest: 2 * target.crew + target.protection + (if target.fleeing or 2 * target.underFire > 3 * target.crew then 6 else 0)
    attack: meleeOdds * self.crew >= enemyMeleeOdds * target.crew or archeryOdds == 0
    extraDice: if meleeOdds < 6 * target.crew and enemyMeleeOdds < 6 then side.spareCommand else 0
    reserve: min(side.spareCommand, enemyMeleeOdds / 6 + 1)
    prizeCrew: side.command > self.owedToCut or self.engaged
    cutFree: not self.engaged and not self.stuck
    steady: 2

  boarder:
    about: Closes at any cost, attacks whatever it touches, buys dice, and mans every prize.
    move:
      - if: self.locked or distance <= 1
        do: hold
      - if: side.spareCommand > 0
        do: if distance > self.speed + 1 then close else flank
    attack: yes
    extraDice: side.spareCommand
    prizeCrew: yes

  archer:
    about: Keeps to bow range, cuts free when grappled, and boards only to finish a ship off.
    move:
      - if: archeryOdds == 0 and distance > 1
        do: flank
      - if: archeryOdds > 0 and (distance != self.bowRange or self.nearest <= 1)
        do: standOff
    attack: archeryOdds == 0 or meleeOdds >= 6 * target.crew and enemyMeleeOdds < 6 * (self.crew - 1)
    extraDice: 0
    cutFree: not self.stuck and (self.archers > 0 or not self.engaged)

  cautious:
    about: Lets a stronger enemy come to it, boards only at long odds, and spends its CP on saving crew.
    move:
      - if: self.locked or distance <= 1
        do: hold
      - if: side.spareCommand > 1 and distance <= self.speed + 1 and self.crew > target.crew
        do: flank
      - if: archeryOdds == 0
        do: close
      - if: distance > self.bowRange
        do: standOff
    attack: meleeOdds * self.crew >= 2 * enemyMeleeOdds * target.crew or archeryOdds == 0
    extraDice: 0
    reserve: 3
    cutFree: not self.stuck and (not self.engaged or meleeOdds < enemyMeleeOdds)
    steady: 4

  runner:
    about: Leaves the table by the quickest way, and attacks nobody.
    move: withdraw
    attack: no
    extraDice: 0
    reserve: 3
    prizeCrew: no
    cutFree: yes
`;
