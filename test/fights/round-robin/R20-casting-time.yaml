name: R20 half the score, a quick spell on the whole, and a long casting that is continued, kept or abandoned
rules: round-robin
seats: []
fighters:
  mage: { side: party, items: { bolt: { type: spell, damage: 1 }, snap: { type: spell, damage: 1, quick: true }, doom: { type: spell, damage: 1, rounds: 3, quick: true } } }
  orc: { side: foes }
rounds:
  - { declare: { mage: { do: cast, with: bolt, target: orc } }, dice: { party: { initiative: [1] }, foes: { initiative: [1] } }, expect: { order: [0 mage cast] } }
  - { declare: { mage: { do: cast, with: snap, target: orc } }, dice: { party: { initiative: [7] }, foes: { initiative: [1] } }, expect: { order: [7 mage cast] } }
  - { declare: { mage: &doom { do: cast, with: doom, target: orc } }, expect: { order: [] } }
  - { declare: { mage: *doom }, expect: { order: [] } }
  - { declare: { mage: { do: turtle } }, expect: { refused: [mage], order: [end mage cast] } }
  - { declare: { mage: *doom } }
  - { declare: { mage: { do: parry } } }
  - expect: { order: [], lost: [] }
  - expect: { order: [], fighters: { orc: { hp: 7 } } }
---
name: R20 a long casting at the dead is lost when it would finish, and spends nothing
rules: round-robin
fighters:
  mage: { side: party, items: { doom: { type: spell, damage: 1, rounds: 2, uses: 1 } } }
  orc: { side: foes, hp: -9, dead: true }
rounds:
  - { declare: { mage: { do: cast, with: doom, target: orc } }, expect: { refused: [], lost: [] } }
  - expect: { lost: [mage cast], fighters: { mage: { items: { doom: { uses: 1 } } } } }
