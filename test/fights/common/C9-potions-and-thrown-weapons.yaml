name: C9 a potion is due as an attack is, cannot be spoiled, and runs out
rules: round-robin
seats: []
fighters:
  ada: { side: party, items: { potion: { type: gear, healing: 1d8 } } }
  bo: { side: party, hp: -4, maxHp: 10, dying: 3 }
  orc: { side: foes, items: { axe: { damage: 1 } } }
rounds:
  - declare: { ada: { do: use, with: potion, target: bo }, orc: { do: attack, with: axe, target: ada } }
    dice: { party: { initiative: [4] }, foes: { initiative: [8] }, orc: { attack: [10] }, ada: { healing: [7] } }
    expect: { order: [8 orc attack, 4 ada use], fighters: { bo: { hp: 3, conditions: [] }, ada: { items: { potion: { quantity: 0 } } } } }
  - { declare: { ada: { do: use, with: potion } }, expect: { refused: [ada] } }
---
name: C9 a thrown weapon serves in melee or as a missile, and is dropped once thrown
rules: round-robin
fighters:
  ada: { side: party, str: 18, dex: 15, items: { dagger: { damage: 1, thrown: true, range: [10, 20, 30] } } }
  post: { side: foes, hp: 50 }
rounds:
  - { declare: { ada: { do: attack, with: dagger, target: post } }, expect: { blows: [{ needs: 8 }], fighters: { ada: { items: { dagger: { state: ready } } } } } }
  - declare: { ada: { do: attack, with: dagger, target: post, throw: true, distance: 15 } }
    expect: { blows: [{ die: 16, needs: 9 }], fighters: { ada: { items: { dagger: { state: dropped } } } } }
---
name: C9 a thrown weapon with a quantity counts down, and is never reloaded
rules: strike-rank
fighters:
  ada: { side: party, items: { javelin: { skill: 60, damage: 0, thrown: true, range: 10, quantity: 1 } } }
  post: { side: foes }
rounds:
  - declare: &throw { ada: { do: attack, with: javelin, target: post, throw: true, distance: 15 } }
    expect: { order: [10 ada attack], blows: [{ chance: 30 }], fighters: { ada: { items: { javelin: { quantity: 0 } } } } }
  - { declare: *throw, expect: { refused: [ada] } }
