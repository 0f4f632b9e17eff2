name: C3 a held action is taken later, a declaration can be changed until it is due, and not after
rules: round-robin
seats: []
fighters:
  ada: { side: party, hp: 50, items: { sword: { damage: 1 } } }
  orc: { side: foes, hp: 50, items: { axe: { damage: 1 } } }
rounds:
  - declare: { ada: { do: attack, with: sword, target: orc, hold: true }, orc: &axe { do: attack, with: axe, target: ada } }
    later: { ada: { do: release, after: orc } }
    dice: { party: { initiative: [8] }, foes: { initiative: [3] } }
    expect: { order: [3 orc attack, 3 ada attack] }
  - declare: { ada: { do: attack, with: sword, target: orc }, orc: *axe }
    later: { ada: { do: other, after: orc }, orc: { do: parry, after: ada } }
    dice: { party: { initiative: [2] }, foes: { initiative: [6] } }
    expect: { order: [6 orc attack, 2 ada other], refused: [orc] }
  - { declare: { ada: { do: hold } }, expect: { order: [], lost: [] } }
---
name: C3 a change of mind comes a rank step after the lower of the current rank and its own
rules: strike-rank
fighters:
  orc: { side: foes, dex: 12, items: { axe: { skill: 50, damage: 0 } } }
  ada: { side: party, dex: 16, items: &sword { sword: { skill: 50, damage: 0 } } }
  bo: { side: party, dex: 9, items: *sword }
rounds:
  - declare: { orc: &axe { do: attack, with: axe, target: ada }, ada: { do: pass }, bo: { do: aid } }
    later: { ada: &sword { do: attack, with: sword, target: orc, after: orc }, bo: *sword }
    expect: { order: [12 orc attack, 7 ada attack, 4 bo attack] }
  - declare: { orc: *axe, ada: { do: hold }, bo: { do: aid } }
    later: { ada: *sword, bo: { <<: *sword, waive: true } }
    expect: { order: [12 orc attack, 12 ada attack, 9 bo attack] }
