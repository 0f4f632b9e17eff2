name: S18 every cell of the table
rules: strike-rank
options: { defenceStep: 1, rankStep: 1, bleeding: false }
fighters:
  beast: { side: foes, items: { horn: { skill: 50, damage: 5, natural: true, hp: 20 } } }
  ada: { side: party, maxHp: 99, armour: 1, dodge: 60, items: { board: { skill: 60, damage: 0, shield: true, hp: 20 } } }
rounds:
  # In each round: a critical parry, a parry, a critical dodge, a dodge, and a failed parry.
  - declare: &five { beast: { do: attack, with: [horn, horn, horn, horn, horn], target: ada } }
    dice: { beast: { attack: [50, 50, 50, 50, 50] }, ada: &rolls { defence: [5, 40, 5, 40, 90] } }
    choose: &defences { ada: { defend: [board, board, dodge, dodge, board] } }
    expect:
      blows: [{ damage: 0 }, { damage: 0 }, { damage: 0 }, { damage: 0 }, { damage: 4 }]
      fighters: { beast: { items: { horn: { hp: 18 } } }, ada: { items: { board: { hp: 20 } } } }
  - declare: *five
    dice: { beast: { attack: [5, 5, 5, 5, 5] }, ada: *rolls }
    choose: *defences
    expect:
      blows: [{ damage: 0 }, { damage: 4 }, { damage: 0 }, { damage: 4 }, { damage: 9 }]
      fighters: { beast: { items: { horn: { hp: 18 } } }, ada: { items: { board: { hp: 16 } } } }
  - declare: *five
    dice: { beast: { attack: [1, 1, 1, 1, 1] }, ada: *rolls }
    choose: *defences
    expect:
      blows: [{ damage: 0 }, { damage: 5 }, { damage: 10 }, { damage: 10 }, { damage: 10 }]
      fighters: { beast: { items: { horn: { hp: 18 } } }, ada: { items: { board: { hp: 12 } } } }
