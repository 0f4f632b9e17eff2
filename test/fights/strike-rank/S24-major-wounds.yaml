name: S24 half is not rounded, each wound bleeds alone, and a spell of 2 points closes one
rules: strike-rank
fighters:
  ada: { side: party, con: 30, maxHp: 13 }
  beast: { side: foes, dex: 15, items: { claw: { skill: 50, damage: 1d8, natural: true } } }
  healer: { side: party, items: { balm: { type: spell, kind: spirit, healing: 3 }, mend: { type: spell, kind: spirit, points: 2, healing: 1 } } }
rounds:
  - declare: { beast: { do: attack, with: [claw, claw, claw], target: ada } }
    dice: { beast: { attack: [50, 50, 50], damage: [6, 7, 7] } }
    expect: { fighters: { ada: { hp: -9, bleeding: 2 } } }
  - { declare: { healer: { do: cast, with: balm, target: ada } }, dice: { healer: { cast: [50] } }, expect: { fighters: { ada: { hp: -8, bleeding: 2 } } } }
  - { declare: { healer: { do: cast, with: mend, target: ada } }, dice: { healer: { cast: [50] } }, expect: { fighters: { ada: { hp: -8, bleeding: 1 } } } }
