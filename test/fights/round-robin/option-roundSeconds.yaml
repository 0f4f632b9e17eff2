name: roundSeconds of half a day lets the fallen come round by the next round
rules: round-robin
options: { roundSeconds: 43200 }
fighters:
  ada: { side: party, level: 9, hp: 2 }
  orc: { side: foes, items: { axe: { damage: 5 } } }
rounds:
  - { declare: { orc: { do: attack, with: axe, target: ada } }, dice: { orc: { attack: [10] } } }
  - expect: { fighters: { ada: { hp: 1, conditions: [] } } }
