name: R9 each weapon is judged alone, picking up is drawing, and the penalty lasts the round
rules: round-robin
seats: []
fighters:
  ada: { side: party, items: { maul: { damage: 1, speed: 6, state: dropped }, dirk: { damage: 1, speed: 5 } } }
  post: { side: foes, hp: 50 }
rounds:
  - declare: { ada: { do: attack, with: [maul, dirk, maul], target: post } }
    dice: { party: { initiative: [5] }, foes: { initiative: [1] } }
    expect: { blows: [{ needs: 20 }, { needs: 10 }, { needs: 20 }] }
  - declare: { ada: { do: attack, with: maul, target: post } }
    dice: { party: { initiative: [6] }, foes: { initiative: [1] } }
    expect: { blows: [{ needs: 10 }] }
---
name: R9 a lost action draws nothing
rules: round-robin
seats: []
fighters:
  ada: { side: party, items: { sword: { damage: 1, state: stowed } } }
  orc: { side: foes, items: { axe: { damage: 10 } } }
rounds:
  - declare: { ada: { do: attack, with: sword, target: orc }, orc: { do: attack, with: axe, target: ada } }
    dice: { party: { initiative: [1] }, foes: { initiative: [2] }, orc: { attack: [10] } }
    expect: { lost: [ada attack], fighters: { ada: { items: { sword: { state: stowed } } } } }
