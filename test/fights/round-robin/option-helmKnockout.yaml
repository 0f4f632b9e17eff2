name: helmKnockout goes by the total, and 1 or less knocks out
rules: round-robin
options: { helmKnockout: total }
fighters:
  ada: { side: party, items: { blessed: { type: helm, magic: 1 }, cursed: { type: helm, magic: -2 } } }
  orc: { side: foes, items: { axe: { damage: 1 } } }
rounds:
  - declare: { orc: { do: attack, with: axe, target: ada } }
    dice: { orc: { attack: [15] }, ada: { helm: [1] } }
    choose: { ada: { helm: [true] } }
    expect: { fighters: { ada: { hp: 9, conditions: [] } } }
  - declare: { orc: { do: attack, with: axe, target: ada } }
    dice: { orc: { attack: [15] }, ada: { helm: [2] } }
    choose: { ada: { helm: [true] } }
    expect: { fighters: { ada: { hp: 8, conditions: [knockedOut] } } }
