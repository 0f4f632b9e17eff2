name: S27 bleeding comes before death, and the dead neither bleed nor keep their spells
rules: strike-rank
fighters:
  ada: { side: party, hp: -8, bleeding: 1 }
  priest: { side: party, items: { ward: { type: spell, kind: divine, duration: 75 } } }
rounds:
  - declare: { priest: { do: cast, with: ward, target: ada } }
    dice: { priest: { cast: [50] } }
    expect: { fighters: { ada: { hp: -9, conditions: [down], effects: [ward] } } }
  - expect: { fighters: { ada: { hp: -10, conditions: [dead], effects: [], bleeding: 0 } } }
  - expect: { fighters: { ada: { hp: -10 } } }
