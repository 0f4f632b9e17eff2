name: R11 each band includes its limit, and a spell past long range is refused even with no roll to hit
rules: round-robin
fighters:
  ada: { side: party, items: { bow: { damage: 1, range: [10, 20, 30] }, bolt: { type: spell, damage: 1, range: [10, 20, 30] }, sword: { damage: 1 } } }
  post: { side: foes, hp: 50 }
rounds:
  - { declare: { ada: { do: attack, with: bow, target: post, distance: 10 } }, expect: { blows: [{ die: 20 }] } }
  - { declare: { ada: { do: attack, with: bow, target: post, distance: 20 } }, expect: { blows: [{ die: 16 }] } }
  - { declare: { ada: { do: attack, with: bow, target: post, distance: 30 } }, expect: { blows: [{ die: 12 }] } }
  - { declare: { ada: { do: cast, with: bolt, target: post, distance: 31 } }, expect: { refused: [ada] } }
  - { declare: { ada: { do: attack, with: [sword, bow], target: post, distance: 31 } }, expect: { refused: [ada], blows: [] } }
  - { declare: { ada: { do: attack, with: sword, target: post, distance: 31 } }, expect: { blows: [{ die: 20 }] } }
