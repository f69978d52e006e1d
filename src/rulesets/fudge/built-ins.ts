/** The classes and policies are ours: the source gives none. */
export const builtIns = `
classes:
  sloop: { hull: Mediocre, guns: Fair, speed: Great, maneuverability: Great, crew: Fair, cargo: 40, cost: 30 }
  brig: { hull: Fair, guns: Fair, speed: Good, maneuverability: Good, crew: Fair, cargo: 80, cost: 40 }
  frigate: { hull: Good, guns: Great, speed: Good, maneuverability: Fair, crew: Good, cargo: 100, cost: 75 }
  galleon: { hull: Great, guns: Great, speed: Mediocre, maneuverability: Poor, crew: Fair, cargo: 400, cost: 75 }
  merchantman: { hull: Good, guns: Poor, speed: Fair, maneuverability: Mediocre, crew: Mediocre, cargo: 300, cost: 25 }

policies:
  balanced:
    about: Fights with whatever it has the advantage in, mends what matters, and runs when it is beaten.
    flee: self.hull < self.start.hull and self.hull <= Poor or self.guns < Terrible and self.crew <= target.crew
    risk: self.tactics >= Good
    target:
      lowest: target.hull + (if range == out then 3 else 0)
    resist:
      - if: self.fleeing
        do: closing
      - if: closing
        do: range == cannon and self.crew <= target.crew
      - do: yes
    aim: hull
    mend: [guns, hull, speed, maneuverability]
    assist:
      - if: self.fleeing or range == out
        do: speed
      - if: range == boarding
        do: crew
      - do: guns
    action:
      - if: self.fleeing
        do: open
      - if: not self.fleeing and self.crew > target.crew
        do: board
      - if: not self.fleeing and (range == out or self.crew > target.crew and self.guns < target.hull)
        do: close
      - if: self.guns <= Poor and self.crew >= Fair
        do: repair
      - if: self.bonus == 0 and self.guns < target.hull and self.maneuverability > target.maneuverability
        do: maneuver
      - do: barrage
      - do: attack
      - do: repair

  gunner:
    about: Keeps to cannon range and fires at the hull.
    resist: if self.fleeing then closing else (range == cannon or not closing and range == out)
    action:
      - if: self.fleeing
        do: open
      - if: not self.fleeing and range == out
        do: close
      - if: self.bonus == 0 and self.guns < target.hull - 1 and self.maneuverability > target.maneuverability
        do: maneuver
      - do: barrage
      - do: attack
      - do: repair

  boarder:
    about: Closes at any cost, thins the enemy's crew, and boards.
    flee: no
    target:
      lowest: target.crew - (if range == boarding then 2 else 0)
    resist: not closing
    aim: crew
    assist:
      - if: range == boarding
        do: crew
      - do: speed
    action:
      - if: self.crew >= target.crew or self.guns < Terrible
        do: board
      - do: close
      - do: barrage
      - do: attack
      - do: repair

  pirate:
    about: Cripples the richest ship without holing it, then takes it whole.
    target:
      highest: target.cargo
    resist: self.fleeing == closing
    aim:
      - if: target.guns >= self.hull
        do: guns
      - if: target.speed >= self.speed
        do: speed
      - do: crew
    action:
      - if: self.fleeing
        do: open
      - if: not self.fleeing and self.crew > target.crew
        do: board
      - if: not self.fleeing and (range == out or self.crew > target.crew)
        do: close
      - if: self.bonus == 0 and self.guns < target.hull and self.maneuverability > target.maneuverability
        do: maneuver
      - do: barrage
      - do: attack
      - do: repair

  runner:
    about: Runs from the start, and fires only to slow a pursuer.
    flee: yes
    target:
      highest: range
    resist: closing
    aim: speed
    mend: [speed, hull, guns, maneuverability]
    assist: speed
    action:
      - do: open
      - if: self.speed < target.speed
        do: repair
      - do: attack
      - do: repair
`;
