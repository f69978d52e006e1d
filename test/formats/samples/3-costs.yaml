# Costs for Sample, as "broadside tournament" suggests them.
# To use them, include this after the scenario:  include: [scenario.yaml, this-file.yaml]
classes:
  sloop:
    class: sloop
    cost: 37
  frigate:
    class: frigate
    cost: 75
