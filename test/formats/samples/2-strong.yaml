# Strong play for Sample, as "broadside audit" found it.
# To use it, include it after the scenario:  include: [scenario.yaml, this-file.yaml]
policies:
  Red-strong:
    extends: plain
    risk: no
  Blue-strong:
    extends: plain
    risk: no
sides:
  Red:
    policy: Red-strong
  Blue:
    policy: Blue-strong
