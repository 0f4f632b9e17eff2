name: defenceStep sets what each later defence loses
rules: strike-rank
options: { defenceStep: 20 }
fighters:
  ada: { side: party, dodge: 50 }
  beast: { side: foes, dex: 15, items: { claw: { skill: 50, damage: 0, natural: true } } }
rounds:
  - declare: { beast: { do: attack, with: [claw, claw, claw], target: ada } }
    dice: { beast: { attack: [50, 50, 50] } }
    choose: { ada: { defend: [dodge, dodge, dodge] } }
    expect: { blows: [{ defence: { chance: 50 } }, { defence: { chance: 30 } }, { defence: { chance: 10 } }] }
