name: R12 the main hand is the first whole made weapon, and range may shrink its die further
rules: round-robin
seats: []
fighters:
  ada: { side: party, items: { bite: { damage: 1, natural: true }, sword: { damage: 1 }, dirk: { damage: 1 }, dart: { damage: 1, range: [1, 2, 3] } } }
  orc: { side: foes, hp: 99, items: { axe: { damage: 1 } } }
rounds:
  - declare: { ada: { do: attack, with: [bite, sword, dirk, sword], target: orc } }
    expect: { blows: [{ die: 20 }, { die: 16 }, { die: 12 }, { die: 16 }] }
  - declare: { ada: { do: attack, with: [dart, dirk], target: orc, distance: 3 } }
    expect: { blows: [{ die: 12 }, { die: 12 }] }
  - declare: { ada: { do: attack, with: [sword, dirk], target: orc }, orc: { do: sunder, with: axe, target: ada, item: sword } }
    dice: { party: { initiative: [1] }, foes: { initiative: [2] }, orc: { attack: [10], sunder: [4] }, ada: { save: [1] } }
    expect: { blows: [{ by: orc }, { with: dirk, die: 20 }] }
