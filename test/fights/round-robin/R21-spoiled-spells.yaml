name: R21 a blow that is wholly blocked spoils nothing, and a wound delays a long casting
rules: round-robin
seats: []
fighters:
  mage: { side: party, items: { board: { type: shield }, bolt: { type: spell, damage: 1 }, doom: { type: spell, damage: 1, rounds: 2 } } }
  orc: { side: foes, items: { axe: { damage: 2 } } }
rounds:
  - declare: { mage: { do: cast, with: bolt, target: orc }, orc: { do: attack, with: axe, target: mage } }
    dice: { party: { initiative: [4] }, foes: { initiative: [9] }, orc: { attack: [15] } }
    choose: { mage: { shield: [true] } }
    expect: { order: [9 orc attack, 2 mage cast] }
  - declare: { mage: { do: cast, with: doom, target: orc } }
  - declare: { orc: { do: attack, with: axe, target: mage } }
    dice: { party: { initiative: [4] }, foes: { initiative: [1] }, orc: { attack: [15] } }
    expect: { order: [1 orc attack], lost: [] }
  - expect: { order: [end mage cast] }
---
name: R21 a wound at the end of the round delays nothing
rules: round-robin
fighters:
  ada: { side: party, items: &doom { doom: { type: spell, damage: 1, rounds: 2 } } }
  orc: { side: foes, items: *doom }
rounds:
  - declare: { ada: { do: cast, with: doom, target: orc }, orc: { do: cast, with: doom, target: ada } }
  - expect: { order: [end ada cast, end orc cast] }
