name: saveTarget sets what a save must reach
rules: round-robin
options: { saveTarget: 8 }
fighters:
  mage: { side: party, items: { bolt: { type: spell, damage: 4, save: negates } } }
  orc: { side: foes }
rounds:
  - { declare: { mage: { do: cast, with: bolt, target: orc } }, dice: { orc: { save: [8] } }, expect: { fighters: { orc: { hp: 10 } } } }
  - { declare: { mage: { do: cast, with: bolt, target: orc } }, dice: { orc: { save: [7] } }, expect: { fighters: { orc: { hp: 6 } } } }
