name: S7 a statement's target can be changed freely until it is due
rules: strike-rank
fighters:
  orc: { side: foes, dex: 15, items: { axe: { skill: 50, damage: 0 } } }
  imp: { side: foes }
  ada: { side: party, items: { sword: { skill: 50, damage: 0 } } }
rounds:
  - declare: { orc: { do: attack, with: axe, target: ada }, ada: { do: attack, with: sword, target: orc } }
    later: { ada: { do: attack, with: sword, target: imp, after: orc } }
    expect: { order: [15 orc attack, 10 ada attack], blows: [{}, { at: imp }] }
