name: S12 only a ready long weapon is moved, to the foe's rank after drawing, whomever the foe attacks
rules: strike-rank
fighters:
  foe: { side: foes, dex: 18, items: { sword: { skill: 90, damage: 0, state: stowed }, halberd: { skill: 90, damage: 0, length: long }, ward: { type: spell, kind: spirit, reach: self } } }
  pike: { side: party, dex: 7, items: { spear: { skill: 120, damage: 0, length: long, state: stowed } } }
  bo: { side: party }
rounds:
  - { declare: { foe: { do: aid }, pike: { do: attack, with: spear, target: foe } }, expect: { order: [18 foe aid, 2 pike attack] } }
  - declare: { foe: { do: attack, with: sword, target: bo }, pike: { do: attack, with: spear, target: foe, split: true } }
    expect: { order: [13 pike attack, 13 foe attack, 8 pike attack] }
  - { declare: { foe: { do: attack, with: halberd, target: pike }, pike: { do: attack, with: spear, target: foe } }, expect: { order: [18 foe attack, 7 pike attack] } }
  - { declare: { foe: { do: cast, with: ward }, pike: { do: attack, with: spear, target: foe } }, expect: { order: [9 foe cast, 7 pike attack] } }
---
name: S12 a long weapon that must be drawn is not moved
rules: strike-rank
fighters:
  foe: { side: foes, dex: 15, items: { sword: { skill: 50, damage: 0 } } }
  pike: { side: party, items: { spear: { skill: 50, damage: 0, length: long, state: dropped } } }
rounds:
  - { declare: { foe: { do: attack, with: sword, target: pike }, pike: { do: attack, with: spear, target: foe } }, expect: { order: [15 foe attack, 5 pike attack] } }
