name: criticalBonus adds the modifier instead, and a negative one adds nothing
rules: round-robin
options: { criticalBonus: modifier }
fighters:
  ada: { side: party, str: 18, items: &sword { sword: { damage: 5 } } }
  bo: { side: party, str: 3, items: *sword }
  post: { side: foes, hp: 50 }
rounds:
  - declare: { ada: { do: attack, with: sword, target: post }, bo: { do: attack, with: sword, target: post } }
    dice: { ada: { attack: [20] }, bo: { attack: [20] } }
    expect: { blows: [{ result: critical, damage: 9 }, { result: critical, damage: 3 }] }
