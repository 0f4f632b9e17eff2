name: C1 something else is due on the side's score, and passing does nothing
rules: round-robin
seats: []
fighters: { ada: { side: party }, orc: { side: foes } }
rounds:
  - declare: { ada: { do: other, note: pulls the lever }, orc: { do: pass } }
    dice: { party: { initiative: [7] }, foes: { initiative: [9] } }
    expect: { order: [7 ada other], lost: [] }
---
name: C1 something else is due on DEX, and passing does nothing
rules: strike-rank
fighters: { ada: { side: party, dex: 13 }, orc: { side: foes } }
rounds:
  - declare: { ada: { do: other, note: shouts an order }, orc: { do: pass } }
    expect: { order: [13 ada other], lost: [] }
