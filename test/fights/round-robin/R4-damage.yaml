name: R4 STR counts only in melee, and the minimum of 1 comes before extras and before a save
rules: round-robin
fighters:
  ada: { side: party, str: 3, items: { knife: { damage: 1d4-1 }, bow: { damage: 1d6, magic: 2, range: [10, 20, 30] }, spark: { type: spell, damage: 1d4-3, save: half } } }
  orc: { side: foes, hp: 50 }
rounds:
  - declare: { ada: { do: attack, with: knife, target: orc, burn: 2 } }
    dice: { ada: { attack: [15], damage: [1] } }
    expect: { blows: [{ damage: 3 }] }
  - declare: { ada: { do: attack, with: bow, target: orc } }
    dice: { ada: { attack: [15], damage: [3] } }
    expect: { blows: [{ damage: 5 }], fighters: { orc: { hp: 42 } } }
  - declare: { ada: { do: cast, with: spark, target: orc } }
    dice: { ada: { damage: [1] }, orc: { save: [14] } }
    expect: { fighters: { orc: { hp: 41 } } }
  - declare: { ada: { do: cast, with: spark, target: orc } }
    dice: { ada: { damage: [1] }, orc: { save: [15] } }
    expect: { fighters: { orc: { hp: 41 } } }
