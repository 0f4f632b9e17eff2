name: R10 a critical needs an 18 to hit, and immunity goes by kind
rules: round-robin
fighters:
  ada: { side: party, str: 9, dex: 12, items: { sword: { damage: 1 }, bow: { damage: 1, range: [10, 20, 30] } } }
  bones: { side: foes, hp: 50, ac: 18, critImmune: [missile] }
rounds:
  - declare: { ada: { do: attack, with: sword, target: bones } }
    dice: { ada: { attack: [20] } }
    expect: { blows: [{ result: critical, damage: 10 }] }
  - declare: { ada: { do: attack, with: bow, target: bones } }
    dice: { ada: { attack: [20] } }
    expect: { blows: [{ result: hit, damage: 1 }] }
  - declare: { ada: { do: attack, with: sword, target: bones }, bones: { do: parry } }
    dice: { ada: { attack: [20] } }
    expect: { blows: [{ needs: 21, result: hit, damage: 1 }] }
