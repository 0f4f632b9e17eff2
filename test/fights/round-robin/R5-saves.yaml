name: R5 a save reaches 15, and has no natural 1 or 20
rules: round-robin
fighters:
  ada: { side: party, items: { bolt: { type: spell, damage: 4, save: negates } } }
  saint: { side: foes, save: 14 }
  wretch: { side: foes, save: -6 }
rounds:
  - declare: { ada: { do: cast, with: bolt, target: saint } }
    dice: { saint: { save: [1] } }
    expect: { fighters: { saint: { hp: 10 } } }
  - declare: { ada: { do: cast, with: bolt, target: wretch } }
    dice: { wretch: { save: [20] } }
    expect: { fighters: { wretch: { hp: 6 } } }
