# The battle of examples/risk.yaml, fought by the plug-in.
ruleset: ../../examples/risk.js
sides:
  Attack:
    ships:
      Alaska: { armies: 5 }
  Defence:
    ships:
      Kamchatka: { armies: 5 }
