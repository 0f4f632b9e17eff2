name: S13 a failed roll still costs a defence, and none is made by someone inside or with no chance
rules: strike-rank
fighters:
  pike: { side: party, dex: 8, items: { spear: { skill: 50, damage: 0, length: long } } }
  foe: { side: foes, dex: 15, dodge: 50, items: &sword { sword: { skill: 50, damage: 0 } } }
  oaf: { side: foes, dex: 3, items: *sword }
rounds:
  - declare: { pike: { do: attack, with: spear, target: foe }, foe: &duck { do: attack, with: sword, target: pike, close: true }, oaf: *duck }
    dice: { foe: { close: [51] }, oaf: { close: [1] }, pike: { attack: [50] } }
    choose: { foe: { defend: [dodge] } }
    expect:
      order: [15 pike attack, 15 foe attack, 3 oaf attack]
      blows: [{ defence: { chance: 20 } }, {}, {}]
      unused: [oaf.close]
  - { declare: { foe: *duck }, dice: { foe: { close: [50] } }, expect: { unused: [] } }
  - declare: { pike: { do: attack, with: spear, target: foe }, foe: *duck }
    dice: { foe: { close: [99] } }
    expect: { order: [15 foe attack, 8 pike attack], unused: [foe.close] }
