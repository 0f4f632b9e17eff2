name: R22 a miss spends a use, a spell with none is refused, and someone who is out still saves
rules: round-robin
fighters:
  mage: { side: party, items: { ray: { type: spell, attack: true, damage: 1, uses: 1 }, bolt: { type: spell, damage: 1d8, save: half } } }
  orc: { side: foes, level: 9, hp: 0 }
rounds:
  - declare: { mage: { do: cast, with: ray, target: orc } }
    dice: { mage: { attack: [2] } }
    expect: { fighters: { mage: { items: { ray: { uses: 0 } } } } }
  - { declare: { mage: { do: cast, with: ray, target: orc } }, expect: { refused: [mage] } }
  - declare: { mage: { do: cast, with: bolt, target: orc } }
    dice: { mage: { damage: [7] }, orc: { save: [15] } }
    expect: { blows: [], fighters: { orc: { hp: -3 } } }
