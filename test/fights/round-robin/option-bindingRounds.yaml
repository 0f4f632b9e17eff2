name: bindingRounds of 1 ends on this round's end
rules: round-robin
options: { bindingRounds: 1 }
fighters: { ada: { side: party, hp: 5, maxHp: 9, bandages: 1 } }
rounds:
  - declare: { ada: { do: bind } }
    dice: { ada: { healing: [8] } }
    expect: { order: [end ada bind], fighters: { ada: { hp: 9 } } }
