name: Limited powder
about: A rule on legal.attack and legal.barrage takes those options away after a few shots.
include: [cookbook-duel]

params:
  powder: 2

houseRules:
  limited-powder:
    parts:
      - modify: legal.attack
        if: self.shots >= params.powder
        set: no
      - modify: legal.barrage
        if: self.shots >= params.powder
        set: no
