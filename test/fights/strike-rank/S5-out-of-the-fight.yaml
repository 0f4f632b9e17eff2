name: S5 no magic points is down, with no action or defence, and an action at the dead is lost
rules: strike-rank
fighters:
  ada: { side: party, mp: 0, dodge: 90 }
  orc: { side: foes, items: { axe: { skill: 50, damage: 20 } } }
rounds:
  - declare: { ada: { do: power }, orc: { do: attack, with: axe, target: ada } }
    dice: { orc: { attack: [50] } }
    choose: { ada: { defend: [dodge] } }
    expect: { refused: [ada], unused: [ada.defend], fighters: { ada: { conditions: [dead] } } }
  - { declare: { orc: { do: attack, with: axe, target: ada } }, expect: { refused: [], lost: [orc attack] } }
---
name: S5 an attack whose weapon has broken is lost
rules: strike-rank
fighters:
  ada: { side: party, items: { staff: { skill: 50, damage: 1, hp: 3 } } }
  orc: { side: foes, dex: 12, items: { axe: { skill: 50, damage: 1 } } }
rounds:
  - declare: { ada: { do: attack, with: staff, target: orc }, orc: { do: attack, with: axe, target: ada } }
    dice: { orc: { attack: [10] }, ada: { defence: [50] } }
    choose: { ada: { defend: [staff] } }
    expect: { lost: [ada attack], fighters: { ada: { items: { staff: { hp: 0, state: broken } } } } }
