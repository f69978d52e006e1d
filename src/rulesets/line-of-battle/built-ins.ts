/** The classes and policies are ours, like the rest of the base game. */
export const builtIns = `
classes:
  first-rate: { rate: 1, broadside: 12, hull: 12, crew: 18, gunClass: A, cost: 200 }
  second-rate: { rate: 2, broadside: 11, hull: 11, crew: 16, gunClass: A, cost: 175 }
  third-rate: { rate: 3, broadside: 10, hull: 10, crew: 13, gunClass: A, cost: 145 }
  fourth-rate: { rate: 4, broadside: 8, hull: 8, crew: 10, gunClass: B, cost: 85 }
  heavy-frigate: { rate: 5, broadside: 7, hull: 7, crew: 10, gunClass: A, cost: 80 }
  fifth-rate: { rate: 5, broadside: 6, hull: 6, crew: 8, gunClass: A, cost: 60 }
  sixth-rate: { rate: 6, broadside: 5, hull: 5, crew: 6, gunClass: C, cost: 40 }
  sloop: { rate: unrated, broadside: 4, hull: 4, crew: 5, gunClass: F, rig: frigate, cost: 25 }
  brig: { rate: unrated, broadside: 3, hull: 3, crew: 4, gunClass: F, rig: frigate, cost: 18 }
  schooner: { rate: unrated, broadside: 3, hull: 2, crew: 3, gunClass: E, cost: 15 }
  cutter: { rate: unrated, broadside: 2, hull: 2, crew: 2, gunClass: E, cost: 10 }
  seventy-four: { class: third-rate }
  frigate: { class: fifth-rate }

policies:
  balanced:
    about: Fights at the range that suits its guns, boards a much weaker crew, and runs when it can't fire.
    target:
      lowest: range
    helm:
      - if: self.boardingScore >= target.boardingScore + 3 and range <= 4
        do: close
      - if: self.silenced and self.broadside == 0
        do: withdraw
      - if: self.mediumFire >= 2 and self.mediumFire - target.mediumFire >= self.shortFire - target.shortFire + 3
        do: keepRange
      - if: target.rigging == 0 or target.wheelShot or target.helm == anchor
        do: rake
      - do: engage
      - do: rake
    standOff:
      - if: self.helm == keepRange
        do: rules.rangeBands.medium - 1
      - if: target.broadside == 0 or self.pointBlankFire - target.pointBlankFire > self.shortFire - target.shortFire
        do: rules.rangeBands.pointBlank
      - do: rules.rangeBands.short - 1
    fire: yes
    aim: hull
    board: self.boardingScore >= target.boardingScore + 2
    mend: [fire, wheel, rigging]
    strike: no

  close-action:
    about: Saves its first broadside for short range, lies alongside, and boards any weaker crew.
    helm:
      - if: self.broadside == 0 or self.boardingScore > target.boardingScore and range <= 4
        do: close
      - do: engage
      - do: close
    standOff: rules.rangeBands.pointBlank
    fire: self.shots > 0 or band <= short
    board: self.boardingScore > target.boardingScore or self.broadside == 0

  long-bowls:
    about: Keeps to medium range, and shoots away the rigging of an enemy that would do better close in.
    helm:
      - if: self.silenced and self.broadside == 0
        do: withdraw
      - if: target.broadside == 0 or self.mediumFire < 0
        do: engage
      - do: keepRange
      - do: engage
    aim:
      - if: target.rigging > 2 and target.shortFire > self.shortFire and band >= medium
        do: rigging
      - do: hull
    board: no

  line:
    about: Holds the line ahead while the fight is general, and breaks it to finish a beaten or distant enemy.
    helm:
      - if: self.silenced and self.broadside == 0
        do: withdraw
      - if: enemy.fighting * 2 <= side.fighting or turn > 3 and band > short
        do: engage
      - do: followLine
      - do: engage

  runner:
    about: Runs for the edge of the sea, and fires only to slow a pursuer.
    helm: withdraw
    aim: rigging
    board: no
    mend: [wheel, fire, rigging]

  expert:
    about: Manoeuvres for the best shot at the least risk, fires where it does most, and boards a much weaker crew.
    target:
      - if: firing
        do:
          highest: expectedDamage * (if target.broadside == 0 then 1 else 3)
      - do:
          lowest: range + (if target.fixed then 40 else if target.broadside == 0 then 8 else 0)
    helm:
      - if: self.disarmed and (self.boardingScore < target.boardingScore or target.fixed)
        do: withdraw
      - if: self.disarmed or self.boardingScore >= target.boardingScore + 3 and range <= 4 and not target.fixed
        do: close
      - do: outfight
    fire: self.shots > 0 or lowestHit <= 10
    board: self.disarmed or self.boardingScore >= target.boardingScore + 2

  line-ahead:
    about: Keeps the line and turns in succession for twelve turns, or until one side is beaten, and then fights as expert.
    extends: expert
    helm:
      - if: self.disarmed
        do: withdraw
      - if: any(friends, it.helm == outfight) or side.fighting < 3 or enemy.fighting * 2 <= side.fighting or turn > 12
        do: outfight
      - do: keepLine
    standOff: rules.rangeBands.short - 1
`;
