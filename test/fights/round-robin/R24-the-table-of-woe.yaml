name: R24 each row at both its ends, with no penalty at exactly minus the level
rules: round-robin
fighters:
  ada: { side: party, level: 2, hp: -1, save: 12 }
  orc: { side: foes, attackBonus: 9, items: { pin: { damage: 1 } } }
rounds:
  - declare: { orc: { do: attack, with: [pin, pin, pin, pin, pin, pin, pin, pin, pin, pin, pin, pin], target: ada } }
    dice:
      orc: { attack: [5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5] }
      # With the save and hit points of -2 to -13: 18, 17, 14, 13, 10, 9, 7, 6, 4, 3, 1, 0.
      ada: { woe: [6, 8, 6, 6, 4, 4, 3, 3, 2, 2, 1, 1], dying: [6, 6] }
    expect:
      unused: []
      fighters: { ada: { injuries: [spared, scarred, scarred, serious, serious, grievous, grievous, crippled, crippled, dying, dying, dead] } }
---
name: R24 a clock of 2 set in round 1 kills at the end of round 3, and a second result keeps it
rules: round-robin
fighters:
  ada: { side: party, hp: 0 }
  orc: { side: foes, items: { pin: { damage: 1 } } }
rounds:
  - { declare: { orc: { do: attack, with: pin, target: ada } }, dice: { orc: { attack: [10] }, ada: { woe: [3], dying: [1, 1] } } }
  - declare: { orc: { do: attack, with: pin, target: ada } }
    dice: { orc: { attack: [10] }, ada: { woe: [5], dying: [6, 6] } }
    expect: { unused: [ada.dying], fighters: { ada: { conditions: [down, dying] } } }
  - expect: { fighters: { ada: { conditions: [dead], injuries: [dying, dying] } } }
