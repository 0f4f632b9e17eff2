name: C2 moving is free with an action
rules: round-robin
seats: []
fighters:
  ada: { side: party, items: { sword: { damage: 1 } } }
  post: { side: foes, hp: 50 }
rounds:
  - { declare: { ada: { do: attack, with: sword, target: post, move: true } }, dice: { party: { initiative: [7] }, foes: { initiative: [1] } }, expect: { order: [7 ada attack] } }
---
name: C2 moving first costs a rank step
rules: strike-rank
fighters:
  ada: { side: party, dex: 13, items: { sword: { skill: 50, damage: 0 } } }
  post: { side: foes }
rounds:
  - { declare: { ada: { do: attack, with: sword, target: post, move: true } }, expect: { order: [8 ada attack] } }
