name: C7 a script's declarations are deliberate, so the blow goes at the fallen and not at who still stands
rules: round-robin
fighters:
  ada: &hero { side: party, items: { sword: { damage: 10 } } }
  bo: *hero
  orc: { side: foes, level: 20 }
  imp: { side: foes }
rounds:
  - declare: { ada: { do: attack, with: sword, target: orc }, bo: { do: attack, with: sword, target: orc } }
    dice: { ada: { attack: [10] }, bo: { attack: [10] } }
    expect: { blows: [{ at: orc }, { at: orc }], fighters: { orc: { hp: -10 } } }
