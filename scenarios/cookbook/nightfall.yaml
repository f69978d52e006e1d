name: Nightfall
about: After the third round the less damaged ship has the day. A metric of your own counts the narrow wins.
include: [cookbook-duel]

houseRules:
  nightfall:
    on: roundEnd
    if: turn == 3
    do:
      - if: Hawk.damageTaken < Bear.damageTaken
        do: winner = Red
        else: winner = Blue

metrics:
  redWinsAtNight:
    of: winner == Red
    given: ending == declared
