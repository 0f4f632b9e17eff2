name: S21 all the points on a success or a fumble, 1 on a critical or a failure, and a use only on a success
rules: strike-rank
fighters:
  ada: { side: party, mp: 11, items: { glow: { type: spell, kind: spirit, points: 3, duration: 9 }, ward: { type: spell, kind: divine, uses: 1 } } }
rounds:
  - { declare: &ward { ada: { do: cast, with: ward } }, dice: { ada: { cast: [96] } }, expect: { fighters: { ada: { items: { ward: { uses: 1 } } } } } }
  - { declare: *ward, dice: { ada: { cast: [1] } }, expect: { fighters: { ada: { mp: 11, items: { ward: { uses: 0 } } } } } }
  - { declare: *ward, expect: { refused: [ada] } }
  - { declare: &glow { ada: { do: cast, with: glow } }, dice: { ada: { cast: [51] } }, expect: { fighters: { ada: { mp: 10 } } } }
  - { declare: *glow, dice: { ada: { cast: [99] } }, expect: { fighters: { ada: { mp: 7, effects: [] } } } }
  - { declare: *glow, dice: { ada: { cast: [10] } }, expect: { fighters: { ada: { mp: 6, effects: [glow] } } } }
  - { declare: *glow, dice: { ada: { cast: [50] } }, expect: { fighters: { ada: { mp: 3 } } } }
  - { declare: *glow, dice: { ada: { cast: [50] } }, expect: { fighters: { ada: { mp: 0, conditions: [down] } } } }
---
name: S21 a spell is lost if its points are gone when its rank comes, and refused if they are gone before
rules: strike-rank
fighters:
  ada: { side: party, mp: 4, items: { glow: { type: spell, kind: spirit, points: 3 } } }
  ghost: { side: foes }
rounds:
  - declare: { ada: { do: cast, with: glow }, ghost: { do: spirit, target: ada } }
    dice: { ghost: { spirit: [50], drain: [2] }, ada: { spirit: [90] } }
    expect: { lost: [ada cast] }
  - { declare: { ada: { do: cast, with: glow } }, expect: { refused: [ada] } }
---
name: S21 a variable spell's rank, cost and effect go by the points that it is cast with
rules: strike-rank
fighters:
  ada: { side: party, hp: 1, items: { mend: { type: spell, kind: spirit, points: 4, variable: true, healing: 2 } } }
rounds:
  - declare: { ada: { do: cast, with: mend, points: 3 } }
    dice: { ada: { cast: [50] } }
    expect: { order: [7 ada cast], fighters: { ada: { hp: 7, mp: 7 } } }
  - { declare: { ada: { do: cast, with: mend, points: 5 } }, expect: { refused: [ada] } }
