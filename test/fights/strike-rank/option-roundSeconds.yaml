name: roundSeconds changes no duration that counts rounds
rules: strike-rank
options: { roundSeconds: 3600 }
fighters: { ada: { side: party, effects: { ward: { rounds: 2 } } } }
rounds:
  - expect: { fighters: { ada: { effects: [ward] } } }
  - expect: { fighters: { ada: { effects: [] } } }
