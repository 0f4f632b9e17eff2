name: S9 one count runs down through DEX, and INT less points
rules: strike-rank
fighters:
  ada: { side: party, dex: 13, int: 18, items: { sword: { skill: 50, damage: 0 } } }
  adept: { side: party, dex: 3, int: 17, items: { glow: { type: spell, kind: sorcery, skill: 50, points: 3 } } }
  shaman: { side: foes, dex: 18, int: 13, items: { glow: { type: spell, kind: spirit } } }
rounds:
  - declare: { ada: { do: attack, with: sword, target: shaman }, adept: { do: cast, with: glow }, shaman: { do: cast, with: glow } }
    expect: { order: [14 adept cast, 13 ada attack, 12 shaman cast] }
