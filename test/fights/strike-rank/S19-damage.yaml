name: S19 armour is at least 0 before spells add to it, is not rolled for an impale, and only the total stops at 0
rules: strike-rank
fighters:
  ada: { side: party, items: { sword: { skill: 50, damage: 1d6+1 }, edge: { type: spell, kind: spirit, grants: { damage: 1 }, duration: 9 } } }
  orc: { side: foes, maxHp: 50, armour: 1d8-3, items: { ward: { type: spell, kind: spirit, grants: { armour: 2 }, duration: 9 } } }
rounds:
  - declare: { ada: { do: cast, with: edge }, orc: { do: cast, with: ward } }
    dice: { ada: { cast: [50] }, orc: { cast: [50] } }
  - { declare: &a { ada: { do: attack, with: sword, target: orc } }, dice: { ada: { attack: [50], damage: [4] }, orc: { armour: [1] } }, expect: { blows: [{ damage: 4 }] } }
  - { declare: *a, dice: { ada: { attack: [50], damage: [1] }, orc: { armour: [8] } }, expect: { blows: [{ damage: 0 }] } }
  - declare: *a
    dice: { ada: { attack: [1], damage: [2, 3] }, orc: { armour: [8] } }
    expect: { blows: [{ damage: 8 }], unused: [orc.armour] }
