/** The classes and policies are ours: the source gives none. */
export const builtIns = `
classes:
  monitor:
    { hull: 30, armour: 11, crew: 60, speed: 6, turning: 2, draught: 11, profile: -1, cost: 100,
      guns: [{ size: 11, arc: turret, reload: 2, count: 2 }] }
  casemate-ram:
    { hull: 40, armour: 12, crew: 320, speed: 5, turning: 1, draught: 22, ram: yes, cost: 130,
      guns: [{ size: 7, kind: rifle, arc: bow }, { size: 7, kind: rifle, arc: stern },
             { size: 9, arc: port, count: 3 }, { size: 6, kind: rifle, arc: port },
             { size: 9, arc: starboard, count: 3 }, { size: 6, kind: rifle, arc: starboard }] }
  screw-sloop:
    { hull: 28, crew: 160, speed: 11, turning: 2, draught: 14, cost: 60,
      guns: [{ size: 11, arc: pivot, count: 2 }, { size: 4, kind: rifle, arc: bow },
             { size: 6, arc: port, count: 2 }, { size: 6, arc: starboard, count: 2 }] }
  side-wheeler:
    { hull: 20, crew: 120, speed: 10, turning: 2, draught: 9, cost: 35,
      guns: [{ size: 6, kind: rifle, arc: pivot }, { size: 9, arc: port, count: 2 }, { size: 9, arc: starboard, count: 2 }] }
  sailing-frigate:
    { hull: 30, crew: 400, speed: 0, turning: 0, draught: 21, cost: 40,
      guns: [{ size: 10, arc: pivot }, { size: 8, arc: port, count: 5 }, { size: 8, arc: starboard, count: 5 }] }
  torpedo-launch:
    { hull: 3, crew: 15, speed: 7, turning: 4, draught: 3, profile: -4, sparTorpedo: yes, cost: 15,
      guns: [{ size: 4, arc: bow }] }

policies:
  balanced:
    about: Fights with its guns, and uses a torpedo, a ram or boarders when the chance is good.
    target:
      lowest: range
    order:
      - do: torpedo
      - if: self.ram and range <= 10 and (target.way == 0 or target.speed <= self.speed) and target.armour < 8
        do: ram
      - if: self.ram and range <= self.speed and (aspect == port or aspect == starboard)
        do: ram
      - if: target.armour < rules.ironcladArmour and self.crew >= 2 * target.crew and (locked or not target.canMove)
        do: board
      - if: self.start.sparTorpedo and not self.sparTorpedo and penetrationNeeded > 10
        do: withdraw
      - do: engage
    standOff: if penetrationNeeded > 5 then 2 else 4
    riskShoals: self.nerve != steady
    fireAt:
      lowest: range + 2 * max(penetrationNeeded, 0)
    fire: yes
    load: if penetrationNeeded <= 2 then shell else shot
    directGun:
      - if: self.gunnery + self.lucky < 0
        do:
          lowest: gun.power
      - do:
          highest: gun.power
    sendBoarders: self.crew > target.crew and target.armour < rules.ironcladArmour
    strike: no
    directRepair:
      - if: self.engineering + self.lucky < 0
        do: steering
      - if: self.engineering + self.lucky < 0
        do: engine
      - if: self.engineering + self.lucky < 0
        do: gun
      - do: leak
      - do: gun

  gunner:
    about: Keeps its guns bearing, and never rams or boards.
    order: engage
    standOff: if penetrationNeeded > 5 then 3 else 5
    sendBoarders: no

  rammer:
    about: Rams whenever it has room for a run, shoals or no shoals.
    target:
      lowest: range + target.way + target.armour
    order:
      - do: ram
      - if: locked and self.crew > target.crew and target.armour < rules.ironcladArmour
        do: board
      - do: engage
    standOff: 4
    riskShoals: yes

  torpedo:
    about: Makes for the biggest ship with its spar torpedo, and runs once that is spent.
    target:
      highest: target.start.hull - range
    order:
      - do: torpedo
      - if: self.start.sparTorpedo and not self.sparTorpedo
        do: withdraw
      - do: engage
    sendBoarders: no

  boarder:
    about: Grapples the ship with the fewest men, and boards it.
    target:
      lowest: if locked then 0 else target.crew + 10 * range + 20 * target.armour
    order:
      - do: board
      - do: engage
    sendBoarders: yes

  runner:
    about: Makes for the edge of the table, firing as it goes.
    order: withdraw
    sendBoarders: no

  expert:
    about: Steers for where its guns will bear and the enemy's won't, and fires whatever does most harm.
    helm: skilled
    feint: d12
    target:
      - if: self.sparTorpedo
        do:
          highest: target.hull + 2 * target.armour + (if target.sparTorpedo then 4 else 0) - range
      # The nearest, allowing an inch for each turn that it would take to sink. A shaken ship is leaving anyway.
      - do:
          lowest: range + min(30, 100 * target.hull / max(firepower, 1)) + (if target.nerve == steady then 0 else 30)
    order:
      - do: torpedo
      - if: rules.ramDamage + rules.ramSpeedDamage * self.speed > target.armour and (target.speed <= self.speed or range <= self.speed)
        do: ram
      - if: firepower < 10 * target.hull and self.crew >= target.crew and target.armour < rules.ironcladArmour and not target.sparTorpedo
        do: board
      - do: engage
    standOff: if firepower == 0 then 24 else 3
    caution:
      - if: not target.canMove
        do: 20
      # Against a predictable enemy, it waits for slow guns to be fired, and for a free run with its torpedo.
      - if: self.goodGuesses > 1 and target.reloadTime > 1 and target.gunsLoaded > 0 and 3 * target.shots >= turn
        do: 200
      - if: self.goodGuesses > 0 and self.sparTorpedo and target.sparTorpedo and count(enemies) == 1
        do: 150
      - if: turn > 10
        do: 20
      - do: 70
    riskShoals: no
    fireAt:
      highest: 100 * expectedDamage / target.hull
    fire: self.reloadTime == 1 or 3 * expectedDamage >= firepower
    load: bestLoad
    sendBoarders: self.crew >= target.crew and target.armour < rules.ironcladArmour
`;
