name: R8 whoever is fit when a count opens strikes every blow, even if killed on it
rules: round-robin
seats: []
fighters:
  orc: { side: foes, hp: 30, items: { axe: { damage: 30 } } }
  ada: { side: party, items: { sword: { damage: 1 } } }
rounds:
  - declare: { orc: { do: attack, with: axe, target: ada }, ada: { do: attack, with: [sword, sword], target: orc } }
    dice: { party: { initiative: [5] }, foes: { initiative: [5] }, orc: { attack: [10] }, ada: { woe: [20], attack: [10, 10] } }
    expect: { order: [5 orc attack, 5 ada attack], fighters: { ada: { conditions: [dead] }, orc: { hp: 28 } } }
---
name: R8 whoever is out when a count opens loses their action, even if revived on it
rules: round-robin
seats: []
fighters:
  priest: { side: party, items: { mend: { type: spell, healing: 3, quick: true } } }
  ada: { side: party, hp: 2, maxHp: 10, items: { sword: { damage: 1 } } }
  orc: { side: foes, items: { axe: { damage: 2 } } }
rounds:
  - declare: { priest: { do: cast, with: mend, target: ada }, ada: { do: attack, with: sword, target: orc }, orc: { do: attack, with: axe, target: ada } }
    dice: { party: { initiative: [4] }, foes: { initiative: [6] }, orc: { attack: [10] } }
    expect: { order: [6 orc attack, 4 priest cast], lost: [ada attack], fighters: { ada: { hp: 3 } } }
---
name: R8 an action of several blows stops when a riposte puts its actor out
rules: round-robin
fighters:
  ada: { side: party, class: fighter, items: { sword: { damage: 10 } } }
  bear: { side: foes, items: { claw: { damage: 1, natural: true } } }
rounds:
  - declare: { ada: { do: parry }, bear: { do: attack, with: [claw, claw], target: ada } }
    dice: { bear: { attack: [12, 19] }, ada: { attack: [10] } }
    choose: { ada: { riposte: [sword] } }
    expect: { blows: [{ by: bear }, { by: ada }], lost: [], unused: [bear.attack] }
