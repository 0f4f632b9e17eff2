name: bleeding off leaves a major wound dry
rules: strike-rank
options: { bleeding: false }
fighters:
  ada: { side: party }
  orc: { side: foes, items: { axe: { skill: 50, damage: 8 } } }
rounds:
  - declare: { orc: { do: attack, with: axe, target: ada } }
    dice: { orc: { attack: [50] } }
    expect: { fighters: { ada: { hp: 2, bleeding: 0 } } }
