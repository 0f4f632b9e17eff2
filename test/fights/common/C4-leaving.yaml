name: C4 whoever withdraws can be struck that round, and has fled at its end
rules: round-robin
seats: []
fighters:
  ada: { side: party, items: { sword: { damage: 1 } } }
  orc: { side: foes }
  captive: { side: foes, gone: surrendered }
rounds:
  - declare: { ada: { do: attack, with: sword, target: orc }, orc: { do: withdraw } }
    dice: { party: { initiative: [2] }, foes: { initiative: [8] }, ada: { attack: [10] } }
    expect: { order: [2 ada attack, end orc withdraw], fighters: { orc: { hp: 9, conditions: [fled] } } }
  - { declare: { ada: { do: attack, with: sword, target: orc }, orc: { do: parry } }, expect: { refused: [ada, orc] } }
  - { declare: { ada: { do: attack, with: sword, target: captive } }, expect: { refused: [ada], fighters: { captive: { conditions: [surrendered] } } } }
---
name: C4 someone cut down while withdrawing has not fled
rules: strike-rank
fighters:
  ada: { side: party, items: { sword: { skill: 50, damage: 10 } } }
  orc: { side: foes, dex: 14 }
  imp: { side: foes, dex: 3 }
rounds:
  - declare: { ada: { do: attack, with: sword, target: orc }, orc: { do: withdraw }, imp: { do: withdraw } }
    dice: { ada: { attack: [50] } }
    expect: { fighters: { orc: { conditions: [down] }, imp: { conditions: [fled] } } }
