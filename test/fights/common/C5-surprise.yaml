name: C5 the surprised take no stance in the first round
rules: round-robin
fighters: { ada: { side: party, surprised: true } }
rounds:
  - { declare: { ada: { do: parry } }, expect: { refused: [ada] } }
  - { declare: { ada: { do: parry } }, expect: { refused: [] } }
---
name: C5 the surprised take no action in the first round, but can defend
rules: strike-rank
fighters:
  ada: { side: party, surprised: true, dodge: 40 }
  orc: { side: foes, items: { axe: { skill: 50, damage: 0 } } }
rounds:
  - declare: { ada: { do: power }, orc: { do: attack, with: axe, target: ada } }
    dice: { orc: { attack: [50] } }
    choose: { ada: { defend: [dodge] } }
    expect: { refused: [ada], blows: [{ defence: { chance: 40 } }] }
  - { declare: { ada: { do: power } }, expect: { order: [P10 ada power] } }
