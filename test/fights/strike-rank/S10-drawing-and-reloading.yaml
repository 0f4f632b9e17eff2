name: S10 a reload comes on rank 1 but no lower, and is lost if its user is out
rules: strike-rank
fighters:
  six: { side: party, dex: 6, items: &bow { bow: { skill: 50, damage: 0, range: 50 } } }
  five: { side: party, dex: 5, items: *bow }
  felled: { side: party, dex: 12, items: *bow }
  orc: { side: foes, items: { axe: { skill: 50, damage: 10 } } }
rounds:
  - declare: { six: { do: attack, with: bow, target: orc }, five: { do: attack, with: bow, target: orc }, felled: { do: attack, with: bow, target: orc }, orc: { do: attack, with: axe, target: felled } }
    dice: { orc: { attack: [50] } }
    expect:
      order: [12 felled attack, 10 orc attack, 6 six attack, 5 five attack, 1 six reload]
      lost: [felled reload]
      fighters: { six: { items: { bow: { loaded: true } } }, five: { items: { bow: { loaded: false } } } }
---
name: S10 a slow weapon takes whole rounds to reload
rules: strike-rank
fighters:
  ada: { side: party, items: { arbalest: { skill: 50, damage: 0, range: 50, reloadRounds: 2 } } }
  post: { side: foes }
rounds:
  - { declare: { ada: { do: attack, with: arbalest, target: post } }, expect: { order: [10 ada attack] } }
  - { declare: { ada: { do: attack, with: arbalest, target: post } }, expect: { refused: [ada] } }
  - { declare: { ada: { do: reload, with: arbalest } }, expect: { order: [] } }
  - expect: { order: [10 ada reload], fighters: { ada: { items: { arbalest: { loaded: true } } } } }
