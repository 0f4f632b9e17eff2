name: twoWeapons lets another made weapon attack, after any drawing, but not the same one twice
rules: strike-rank
options: { twoWeapons: true }
fighters:
  ada: { side: party, dex: 15, items: { sword: { skill: 70, damage: 0 }, dirk: { skill: 40, damage: 0, state: stowed } } }
  post: { side: foes }
rounds:
  - declare: { ada: { do: attack, with: [sword, dirk], target: post } }
    expect: { order: [15 ada attack, 5 ada attack], blows: [{ chance: 70 }, { chance: 40 }] }
  - { declare: { ada: { do: attack, with: [sword, sword], target: post } }, expect: { refused: [ada] } }
