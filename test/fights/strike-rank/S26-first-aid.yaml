name: S26 a success heals 1d3 and a critical 2d3, each closes one wound, and neither passes the maximum
rules: strike-rank
fighters:
  ada: { side: party, dex: 12, hp: 7, bleeding: 2 }
rounds:
  - { declare: &aid { ada: { do: aid } }, dice: { ada: { aid: [31] } }, expect: { order: [12 ada aid], fighters: { ada: { hp: 5, bleeding: 2 } } } }
  - { declare: *aid, dice: { ada: { aid: [30], healing: [2] } }, expect: { fighters: { ada: { hp: 6, bleeding: 1 } } } }
  - { declare: *aid, dice: { ada: { aid: [6], healing: [3, 3] } }, expect: { unused: [], fighters: { ada: { hp: 10, bleeding: 0 } } } }
