name: weaponSpeed off drops both penalties, and the weapon is still drawn
rules: round-robin
options: { weaponSpeed: false }
fighters:
  ada: { side: party, items: { maul: { damage: 1, speed: 11, state: stowed } } }
  post: { side: foes, hp: 50 }
rounds:
  - declare: { ada: { do: attack, with: maul, target: post } }
    expect: { blows: [{ needs: 10 }], fighters: { ada: { items: { maul: { state: ready } } } } }
