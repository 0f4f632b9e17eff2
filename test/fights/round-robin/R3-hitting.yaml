name: R3 bonuses add up, and only a d20 has a natural 20 or 1
rules: round-robin
fighters:
  ada: { side: party, str: 15, dex: 18, cha: 4, attackBonus: 2, items: { sword: { damage: 1, magic: 1 }, bow: { damage: 1, range: [10, 20, 30] }, ray: { type: spell, attack: true, damage: 1 } } }
  post: { side: foes, hp: 50, ac: 4 }
  wall: { side: foes, hp: 50, ac: 40 }
rounds:
  - declare: { ada: { do: attack, with: [sword, sword], target: post } }
    dice: { ada: { attack: [1, 2] } }
    expect: { blows: [{ needs: 0, result: miss }, { result: hit }] }
  - declare: { ada: { do: attack, with: bow, target: post, distance: 20 } }
    dice: { ada: { attack: [1] } }
    expect: { blows: [{ die: 16, needs: 0, result: hit }] }
  - declare: { ada: { do: cast, with: ray, target: wall } }
    dice: { ada: { attack: [20] } }
    expect: { blows: [{ needs: 39, result: hit }] }
