name: S20 a riposte can be riposted, a chain may reuse earlier weapons, and a missile earns none
rules: strike-rank
fighters:
  ada: { side: party, items: &arms { sword: { skill: 120, damage: 1 }, board: { skill: 100, damage: 1, shield: true }, bow: { skill: 50, damage: 1, range: 50 } } }
  orc: { side: foes, items: *arms }
rounds:
  - declare: { ada: { do: attack, with: sword, target: orc, split: true } }
    dice: { ada: { attack: [50, 90], defence: [2] }, orc: { defence: [2, 2], attack: [50, 100] } }
    choose: { orc: { defend: [board], riposte: [sword] }, ada: { defend: [board], riposte: [sword] } }
    expect:
      order: [10 ada attack, 10 orc riposte, 10 ada riposte, 5 ada attack]
      blows: [{ chance: 60 }, { chance: 120 }, { chance: 120, damage: 1 }, { chance: 60 }]
  - declare: { ada: { do: attack, with: bow, target: orc } }
    dice: { ada: { attack: [50] }, orc: { defence: [2] } }
    choose: { orc: { defend: [board], riposte: [sword] } }
    expect: { unused: [orc.riposte] }
