name: R25 a delayed binder still holds the clock, and the patient's hit die adds to a negative total
rules: round-robin
options: { bindingRounds: 2 }
fighters:
  ada: { side: party, hp: -15, maxHp: 10, hitDie: 12, dying: 1 }
  bo: { side: party, bandages: 2 }
  orc: { side: foes, items: { pin: { damage: 1 } } }
rounds:
  - declare: { bo: { do: bind, target: ada }, orc: { do: attack, with: pin, target: bo } }
    dice: { orc: { attack: [10] } }
  - expect: { order: [], fighters: { ada: { conditions: [down, dying] } } }
  - dice: { bo: { healing: [12] } }
    expect: { order: [end bo bind], fighters: { ada: { hp: -3, conditions: [down] }, bo: { bandages: 1 } } }
