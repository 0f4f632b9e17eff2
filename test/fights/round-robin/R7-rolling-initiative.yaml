name: R7 the seats roll in their order, a point man who is out passes it on, and a hireling has no seat
rules: round-robin
seats: [cy, bo, ada]
pointMan: bo
fighters:
  ada: { side: party, dex: 18, initiative: 1 }
  bo: { side: party, hp: 0 }
  cy: { side: party, dex: 3 }
  hireling: { side: party }
  orc: { side: foes, hp: 0, initiative: 5 }
  wolf: { side: beasts }
rounds:
  - dice: { ada: { initiative: [4] }, foes: { initiative: [2] }, beasts: { initiative: [10] } }
    expect: { roller: ada, initiative: { party: 7, foes: 2, beasts: 10 }, unused: [] }
  - dice: { cy: { initiative: [2] } }
    expect: { roller: cy, initiative: { party: 1 } }
  - expect: { roller: ada }
---
name: R7 the GM rolls when all the seats are out, and the rotation stays where it was
rules: round-robin
seats: [ada, bo]
pointMan: bo
fighters:
  ada: { side: party, hp: 0, maxHp: 5 }
  bo: { side: party, hp: 0, maxHp: 5 }
  hireling: { side: party, dex: 18, items: { mend: { type: spell, healing: 1 } } }
rounds:
  - declare: { hireling: { do: cast, with: mend, targets: [ada, bo] } }
    dice: { party: { initiative: [6] } }
    expect: { roller: null, initiative: { party: 6 } }
  - expect: { roller: bo }
