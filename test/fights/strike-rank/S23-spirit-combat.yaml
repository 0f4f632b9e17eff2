name: S23 a pair has one exchange, both may win, and an action at someone drained is lost
rules: strike-rank
fighters:
  ghost: { side: foes, pow: 12, mp: 4 }
  ada: { side: party, mp: 2 }
rounds:
  - declare: { ghost: { do: spirit, target: ada }, ada: { do: spirit, target: ghost } }
    dice: { ghost: { spirit: [60], drain: [3] }, ada: { spirit: [40], drain: [1] } }
    expect: { order: [P12 ghost spirit], lost: [], fighters: { ghost: { mp: 3 }, ada: { mp: 0, conditions: [down] } } }
  - { declare: { ghost: { do: spirit, target: ada } }, expect: { lost: [ghost spirit] } }
