name: S14 missiles, then long, medium and short weapons, then the higher chance
rules: strike-rank
fighters:
  medic: { side: party, firstAid: 60 }
  dirk: { side: party, items: { it: { skill: 90, damage: 0, length: short } } }
  poor: { side: party, items: { it: { skill: 30, damage: 0 } } }
  good: { side: party, items: { it: { skill: 31, damage: 0 } } }
  spear: { side: party, items: { it: { skill: 10, damage: 0, length: long } } }
  loader: { side: party, dex: 15, items: { it: { skill: 90, damage: 0, range: 50 } } }
  bow: { side: party, items: { it: { skill: 5, damage: 0, range: 50 } } }
  post: { side: foes }
rounds:
  - declare: { medic: { do: aid }, dirk: &a { do: attack, with: it, target: post }, poor: *a, good: *a, spear: *a, loader: *a, bow: *a }
    expect:
      order: [15 loader attack, 10 bow attack, 10 loader reload, 10 spear attack, 10 good attack, 10 poor attack, 10 dirk attack, 10 medic aid, 5 bow reload]
---
name: S14 what is still tied is simultaneous
rules: strike-rank
fighters:
  ada: { side: party, items: &sword { sword: { skill: 50, damage: 10 } } }
  orc: { side: foes, items: *sword }
rounds:
  - declare: { ada: { do: attack, with: sword, target: orc }, orc: { do: attack, with: sword, target: ada } }
    dice: { ada: { attack: [50] }, orc: { attack: [50] } }
    expect: { lost: [], fighters: { ada: { conditions: [down] }, orc: { conditions: [down] } } }
