name: S6 the divine phase comes before the highest rank, and bleeding after the lowest
rules: strike-rank
fighters:
  swift: { side: party, dex: 30, items: { sword: { skill: 50, damage: 0 } } }
  hero: { side: party, pow: 3 }
  slow: { side: foes, dex: 1, hp: 1, bleeding: 1, items: { axe: { skill: 50, damage: 0 } } }
rounds:
  - declare: { swift: { do: attack, with: sword, target: slow }, hero: { do: power }, slow: { do: attack, with: axe, target: hero } }
    expect: { order: [P3 hero power, 30 swift attack, 1 slow attack], fighters: { slow: { conditions: [down] } } }
