name: S8 equal POW is simultaneous, and whoever acts here can still defend
rules: strike-rank
fighters:
  ada: &priest { side: party, pow: 14, items: { smite: { type: spell, kind: divine, damage: 10 } } }
  orc: { <<: *priest, side: foes }
  imp: { side: foes, pow: 13, dodge: 50 }
  bo: { side: party, items: { sword: { skill: 50, damage: 1 } } }
rounds:
  - declare: { ada: { do: cast, with: smite, target: orc }, orc: { do: cast, with: smite, target: ada }, imp: { do: power }, bo: { do: attack, with: sword, target: imp } }
    dice: { ada: { cast: [95] }, orc: { cast: [95] }, bo: { attack: [50] } }
    choose: { imp: { defend: [dodge] } }
    expect:
      order: [P14 ada cast, P14 orc cast, P13 imp power, 10 bo attack]
      blows: [{ defence: { chance: 50 } }]
      fighters: { ada: { conditions: [down] }, orc: { conditions: [down] } }
---
name: S8 someone with a god is offered intervention before dying, and the GM rules
rules: strike-rank
fighters:
  restored: &doomed { side: party, hp: -10, god: the Sun }
  answered: *doomed
  unheard: *doomed
  godless: { side: party, hp: -10 }
rounds:
  - choose:
      restored: { intervention: [true], ruling: [revive] }
      answered: { intervention: [true], ruling: [granted] }
      unheard: { intervention: [true], ruling: [none] }
      godless: { intervention: [true] }
    expect:
      unused: [godless.intervention]
      fighters: { restored: { hp: 1, conditions: [shock] }, answered: { conditions: [down] }, unheard: { conditions: [dead] }, godless: { conditions: [dead] } }
