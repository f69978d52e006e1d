name: A critical-hit table
about: A hit with a natural +2 or better also rolls on a table of words. The result is named with let, so it is rolled once.
include: [cookbook-duel]

houseRules:
  critical-hits:
    tables:
      critical:
        1..2: dismounted
        3..5: mast
        6: magazine
    on: hit
    if: roll.natural >= 2
    let:
      result: critical[d6]
    do:
      - if: result == dismounted
        do: target.guns -= 1
      - if: result == mast
        do: target.speed -= 2
      - if: result == magazine
        do: target.fate = sunk
