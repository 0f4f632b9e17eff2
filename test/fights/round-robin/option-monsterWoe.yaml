name: monsterWoe off spares monsters the roll, whatever their side
rules: round-robin
options: { monsterWoe: false }
fighters:
  dog: { side: party, items: { bite: { damage: 11, natural: true } } }
  bandit: { side: foes, class: fighter, items: { axe: { damage: 30 } } }
seats: []
rounds:
  - declare: { dog: { do: attack, with: bite, target: bandit }, bandit: { do: attack, with: axe, target: dog } }
    dice: { party: { initiative: [3] }, foes: { initiative: [3] }, dog: { attack: [10] }, bandit: { attack: [10], woe: [20] } }
    expect: { fighters: { dog: { conditions: [down], injuries: [] }, bandit: { injuries: [spared] } } }
