name: S4 it is always rolled, and has no criticals or fumbles
rules: strike-rank
fighters:
  ghost: { side: foes, pow: 20 }
  ada: { side: party }
rounds:
  - declare: { ghost: { do: spirit, target: ada } }
    dice: { ghost: { spirit: [100], drain: [2] }, ada: { spirit: [1] } }
    expect: { unused: [], fighters: { ghost: { mp: 20 }, ada: { mp: 8 } } }
