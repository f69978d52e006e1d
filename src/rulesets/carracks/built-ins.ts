/** The figures of the carrack, the cog and the nef are the source's. The galley, the costs and the policies are ours. */
export const builtIns = `
classes:
  carrack: { aggression: 5, protection: 5, crew: 5, archers: 3, menAtArms: 2, oars: sweeps, cost: 60 }
  cog: { aggression: 4, protection: 4, crew: 4, archers: 2, menAtArms: 1, oars: sweeps, cost: 35 }
  nef: { aggression: 3, protection: 3, crew: 3, archers: 2, menAtArms: 0, oars: sweeps, cost: 20 }
  galley: { aggression: 3, protection: 3, crew: 3, archers: 2, menAtArms: 0, oars: galley, cost: 19 }

policies:
  balanced:
    about: Comes to bow range, gangs up, runs into a flank when it can pay for the attack, and keeps a reserve.
    order:
      lowest: self.gap - 3 * self.aggression
    target:
      - if: step == melee
        do:
          highest: meleeOdds - enemyMeleeOdds - 3 * target.crew - (if target.fleeing then 30 else 0)
      - do:
          lowest: 4 * distance + offset - target.alongside + (if target.fleeing then 8 else 0)
    move:
      - if: self.locked or distance <= 1 or side.spareCommand <= 0
        do: hold
      - if: distance <= self.speed + 1 and (self.menAtArms > 0 or distance <= self.bowRange) and side.spareCommand > 1
        do: flank
      - if: archeryOdds == 0
        do: close
      - if: distance > self.bowRange
        do: standOff
      - if: meleeOdds * enemyArcheryOdds > enemyMeleeOdds * archeryOdds or meleeOdds > 4 * enemyMeleeOdds
        do: flank
    shootAt:
      lowest: target.protection * target.crew + (if target.fleeing or target.underFire >= 2 * target.crew then 30 else 0)
    attack:
      - if: archeryOdds == 0
        do: yes
      - if: target.fleeing
        do: no
      - if: contact and aspect != front
        do: yes
      - do: meleeOdds * self.crew >= enemyMeleeOdds * target.crew
    extraDice: if meleeOdds < 6 * target.crew then side.spareCommand - enemyMeleeOdds / 6 else 0
    reserve: enemyMeleeOdds / 6 + 1
    prizeCrew: driftsOnto or side.command > sum(friends, it.owedToCut)
    cutFree: not self.engaged and not self.stuck
    steady: 2

  boarder:
    about: Closes at any cost, attacks whatever it touches, buys dice, and mans every prize.
    move:
      - if: self.locked or distance <= 1 or side.spareCommand <= 0
        do: hold
      - if: distance > self.speed + 1
        do: close
      - do: flank
    attack: yes
    extraDice: side.spareCommand
    prizeCrew: yes

  archer:
    about: Keeps to bow range, cuts free when grappled, and boards only to finish a ship off.
    move:
      - if: archeryOdds == 0 and distance > 1
        do: close
      - if: archeryOdds > 0 and (distance != self.bowRange or self.alongside > 0)
        do: standOff
    attack: archeryOdds == 0 or meleeOdds >= 6 * target.crew and enemyMeleeOdds < 6 * (self.crew - 1)
    extraDice: 0
    cutFree: not self.stuck and (self.archers > 0 or not self.engaged)

  cautious:
    about: Stays at bow range from a stronger ship, boards only with long odds in its favour, and spends its CP on saving crew.
    move:
      - if: self.locked or distance <= 1
        do: hold
      - if: distance <= self.speed + 1 and self.crew > target.crew and side.spareCommand > 1
        do: flank
      - if: archeryOdds == 0
        do: close
      - if: distance > self.bowRange
        do: standOff
    attack: meleeOdds * self.crew >= 2 * enemyMeleeOdds * target.crew or archeryOdds == 0
    extraDice: 0
    reserve: rules.maxReserve
    cutFree: not self.stuck and (not self.engaged or meleeOdds < enemyMeleeOdds)
    steady: 4

  runner:
    about: Leaves the table by the quickest way, and attacks nobody.
    move: withdraw
    attack: no
    extraDice: 0
    prizeCrew: no
    cutFree: not self.stuck

  expert:
    about: Comes on in company, takes the square with the best exchange, rams when it can pay, and saves crew first.
    target:
      - if: step == melee
        do:
          highest: meleeGain
      - do:
          lowest: 4 * distance + offset - target.alongside + (if target.fleeing or target.fixed then 20 else 0)
    move: engage
    shootAt:
      - if: archeryOdds > 0 and not target.fleeing and target.underFire < 2 * (target.crew - 1)
        do:
          lowest: target.protection * target.crew
      - if: archeryOdds > 0
        do:
          lowest: target.protection * target.crew + (if target.fleeing then 30 else 0)
    attack: meleeGain > min(0, 30 - 3 * lull)
    extraDice: side.spareCommand - 2
`;
