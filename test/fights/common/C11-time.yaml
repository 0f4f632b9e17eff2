name: C11 rounds move time on, so the fallen come round in the end, but not the dying
rules: round-robin
options: { roundSeconds: 43200 }
fighters:
  ada: { side: party, hp: 0, maxHp: 8 }
  bo: { side: party, hp: -5, maxHp: 8, dying: 9 }
rounds:
  - expect: { fighters: { ada: { conditions: [down] } } }
  - expect: { fighters: { ada: { hp: 1, conditions: [] }, bo: { conditions: [down, dying] } } }
