name: S3 each band of STR and SIZ, and none for a missile
rules: strike-rank
fighters:
  t12: { side: party, str: 2, items: &club { club: { skill: 50, damage: 10 } } }
  t13: { side: party, str: 3, items: *club }
  t17: { side: party, str: 7, items: *club }
  t25: { side: party, str: 15, items: *club }
  t33: { side: party, str: 23, items: *club }
  t41: { side: party, str: 31, items: *club }
  t56: { side: party, str: 46, items: *club }
  t57: { side: party, str: 47, items: *club }
  archer: { side: party, dex: 5, str: 47, items: { bow: { skill: 50, damage: 10, range: 50 } } }
  post: { side: foes, maxHp: 500 }
rounds:
  - declare: { t12: &a { do: attack, with: club, target: post }, t13: *a, t17: *a, t25: *a, t33: *a, t41: *a, t56: *a, t57: *a, archer: { do: attack, with: bow, target: post } }
    dice:
      t12: { attack: [50], bonus: [6] }
      t13: { attack: [50], bonus: [4] }
      t17: { attack: [50], bonus: [1] }
      t25: { attack: [50], bonus: [4] }
      t33: { attack: [50], bonus: [6] }
      t41: { attack: [50], bonus: [6, 6] }
      t56: { attack: [50], bonus: [6, 6] }
      t57: { attack: [50], bonus: [6, 6, 6] }
      archer: { attack: [50] }
    expect:
      blows: [{ damage: 4 }, { damage: 6 }, { damage: 10 }, { damage: 14 }, { damage: 16 }, { damage: 22 }, { damage: 22 }, { damage: 28 }, { damage: 10 }]
      unused: [t17.bonus]
