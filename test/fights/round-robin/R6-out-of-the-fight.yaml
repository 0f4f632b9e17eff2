name: R6 someone who is out has no stance, choice or action, and nothing lands on the dead
rules: round-robin
fighters:
  ada: { side: party, level: 5, hp: 4, items: { board: { type: shield }, sword: { damage: 1 } } }
  orc: { side: foes, items: { claw: { damage: 4, natural: true } } }
rounds:
  - declare: { ada: { do: parry }, orc: { do: attack, with: [claw, claw], target: ada } }
    dice: { orc: { attack: [14, 11] } }
    choose: { ada: { shield: [false, true] } }
    expect: { blows: [{ needs: 14 }, { needs: 11, damage: 4 }], unused: [ada.shield], fighters: { ada: { hp: -4 } } }
  - declare: { ada: { do: attack, with: sword, target: orc }, orc: { do: attack, with: [claw, claw], target: ada } }
    dice: { orc: { attack: [11] }, ada: { woe: [8] } }
    expect: { refused: [ada], blows: [{ damage: 4 }], fighters: { ada: { conditions: [dead] } } }
  - declare: { orc: { do: attack, with: claw, target: ada } }
    expect: { refused: [], lost: [orc attack], blows: [] }
