name: burning off refuses a burn, but not a burn of 0
rules: round-robin
options: { burning: false }
fighters:
  ada: { side: party, items: { sword: { damage: 1 } } }
  post: { side: foes, hp: 50 }
rounds:
  - { declare: { ada: { do: attack, with: sword, target: post, burn: 1 } }, expect: { refused: [ada], order: [] } }
  - { declare: { ada: { do: attack, with: sword, target: post, burn: 0 } }, expect: { refused: [] } }
