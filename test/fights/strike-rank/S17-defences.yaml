name: S17 declining is no defence, a claw cannot parry, and halving comes before the penalty
rules: strike-rank
fighters:
  ada: { side: party, shock: true, dodge: 141, items: { claw: { skill: 90, damage: 0, natural: true }, sword: { skill: 90, damage: 0 }, board: { skill: 125, damage: 0, shield: true } } }
  beast: { side: foes, dex: 20, items: { claw: { skill: 50, damage: 0, natural: true } } }
  near: { side: foes, dex: 3, items: &bow { bow: { skill: 50, damage: 0, range: 50 } } }
  middle: { side: foes, dex: 2, items: *bow }
  far: { side: foes, dex: 1, items: *bow }
rounds:
  - declare: { beast: { do: attack, with: [claw, claw, claw], target: ada }, near: &shot { do: attack, with: bow, target: ada }, middle: *shot, far: *shot }
    dice: { beast: { attack: [50, 50, 50] }, near: { attack: [50] }, middle: { attack: [50] }, far: { attack: [50] }, ada: { defence: [90, 90, 90] } }
    choose: { ada: { defend: [none, claw, sword, sword, dodge, board] } }
    expect:
      refused: [ada]
      blows:
        - { defence: null }
        - { defence: null }
        - { defence: { with: sword, chance: 45 } }
        - { defence: null }
        - { defence: { with: dodge, chance: 6 } }
        - { defence: { with: board, chance: 3 } }
