name: sundering off refuses a sunder
rules: round-robin
options: { sundering: false }
fighters:
  ada: { side: party, items: { sword: { damage: 1 } } }
  orc: { side: foes, items: { axe: { damage: 1 } } }
rounds:
  - declare: { ada: { do: sunder, with: sword, target: orc, item: axe } }
    expect: { refused: [ada], order: [] }
