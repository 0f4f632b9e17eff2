name: R17 declining keeps the offer, it is taken once a round, and it blocks only what rolled to hit
rules: round-robin
fighters:
  ada: { side: party, str: 4, hp: 40, items: { board: { type: shield }, spare: { type: shield } } }
  orc: { side: foes, items: { axe: { damage: 6 }, bolt: { type: spell, damage: 3 }, ray: { type: spell, attack: true, damage: 3 } } }
rounds:
  - declare: { orc: { do: attack, with: [axe, axe, axe], target: ada } }
    dice: { orc: { attack: [15, 15, 15] } }
    choose: { ada: { shield: [none, true, true] } }
    expect: { blows: [{ damage: 6 }, { damage: 2 }, { damage: 6 }], unused: [ada.shield] }
  - declare: { orc: { do: cast, with: bolt, target: ada } }
    choose: { ada: { shield: [true] } }
    expect: { unused: [ada.shield], fighters: { ada: { hp: 23 } } }
  - declare: { orc: { do: cast, with: ray, target: ada } }
    dice: { orc: { attack: [15] } }
    choose: { ada: { shield: [true] } }
    expect: { blows: [{ damage: 0 }], fighters: { ada: { items: { spare: { state: broken } } } } }
