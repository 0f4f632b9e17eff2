name: R23 healing magic leaves at least 1 and at most the maximum, and ends a knock-out and dying
rules: round-robin
fighters:
  priest: { side: party, items: { mend: { type: spell, healing: 1d8 } } }
  ada: { side: party, hp: -9, maxHp: 6, dying: 5, knockedOut: true }
rounds:
  - expect: { fighters: { ada: { conditions: [down, dying, knockedOut] } } }
  - { declare: { priest: { do: cast, with: mend, target: ada } }, dice: { priest: { healing: [2] } }, expect: { fighters: { ada: { hp: 1, conditions: [] } } } }
  - { declare: { priest: { do: cast, with: mend, target: ada } }, dice: { priest: { healing: [8] } }, expect: { fighters: { ada: { hp: 6 } } } }
