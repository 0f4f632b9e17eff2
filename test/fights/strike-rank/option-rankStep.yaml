name: rankStep sets the cost of drawing, reloading and a second attack
rules: strike-rank
options: { rankStep: 3 }
fighters:
  ada: { side: party, dex: 15, items: { sword: { skill: 110, damage: 0, state: stowed } } }
  orc: { side: foes, dex: 11, items: { bow: { skill: 50, damage: 0, range: 50, loaded: false } } }
rounds:
  - declare: { ada: { do: attack, with: sword, target: orc, split: true }, orc: { do: attack, with: bow, target: ada } }
    expect: { order: [12 ada attack, 9 ada attack, 8 orc attack, 5 orc reload] }
