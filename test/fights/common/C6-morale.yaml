name: C6 one check at the first loss and one when half are out, and a roll over the score withdraws
rules: round-robin
fighters:
  ada: { side: party, items: { sword: { damage: 10 } } }
  first: { side: foes, morale: 7 }
  timid: { side: foes, morale: 6 }
  steady: { side: foes, morale: 7 }
  bones: { side: foes }
rounds:
  - { morale: [foes], declare: { ada: { do: attack, with: sword, target: first } }, dice: { ada: { attack: [10] }, foes: { morale: [6, 6] } }, expect: { unused: [foes.morale] } }
  - morale: [foes]
    dice: { foes: { morale: [3, 4] } }
    expect: { fighters: { timid: { conditions: [fled] }, steady: { conditions: [] } } }
  - morale: [foes]
    dice: { foes: { morale: [4, 4] } }
    expect: { fighters: { steady: { conditions: [fled] }, bones: { conditions: [] } } }
---
name: C6 a check is offered once, and not to a side while it is surprised
rules: strike-rank
fighters:
  first: { side: foes, hp: 0 }
  second: &raider { side: foes, morale: 7, surprised: true }
  third: *raider
rounds:
  - { morale: [foes], dice: { foes: { morale: [6, 6] } }, expect: { unused: [foes.morale] } }
  - { morale: [foes], dice: { foes: { morale: [1, 1] } }, expect: { unused: [] } }
  - { morale: [foes], dice: { foes: { morale: [6, 6] } }, expect: { unused: [foes.morale], fighters: { second: { conditions: [] } } } }
