name: R14 a fighter may burn below zero and roll for Woe, a magician stops at zero, and both stop striking
rules: round-robin
fighters:
  ada: { side: party, class: fighter, hp: 2, items: { sword: { damage: 1 } } }
  bo: { side: party, class: magician, hp: 1, items: { staff: { damage: 1 } } }
  cy: { side: party, items: { bow: { damage: 1, range: [1, 2, 3] }, dirk: { damage: 1 } } }
  post: { side: foes, hp: 50 }
rounds:
  - declare: { ada: { do: attack, with: [sword, sword], target: post, burn: 3 }, bo: { do: attack, with: [staff, staff], target: post, burn: 2 }, cy: { do: attack, with: [bow, dirk], target: post, burn: 1 } }
    dice: { ada: { attack: [10], woe: [18] }, bo: { attack: [10] } }
    expect:
      refused: [cy]
      blows: [{ damage: 4 }, { damage: 2 }]
      fighters: { ada: { hp: -1, injuries: [spared] }, bo: { hp: 0 } }
  - declare: { cy: { do: attack, with: [dirk, dirk], target: post, burn: 2 } }
    dice: { cy: { attack: [2, 10] } }
    expect: { blows: [{ damage: 0 }, { damage: 1 }], fighters: { cy: { hp: 8 } } }
