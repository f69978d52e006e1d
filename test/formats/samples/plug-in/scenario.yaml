ruleset: ./risk.js
sides: { Attack: { ships: { A: {} } }, Defence: { ships: { D: {} } } }
