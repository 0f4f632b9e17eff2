name: R13 a claw is never dropped but can break, 2 and 3 do nothing, and a bow cannot sunder
rules: round-robin
fighters:
  bear: { side: foes, items: { claw: { damage: 1, natural: true } } }
  ada: { side: party, items: { brand: { damage: 1, magic: 1 }, bow: { damage: 1, range: [1, 2, 3] }, dirk: { damage: 1, state: stowed }, board: { type: shield, ac: 0 } } }
rounds:
  - declare: { bear: &sunder { do: sunder, with: claw, target: ada, item: brand }, ada: { do: sunder, with: bow, target: bear, item: claw } }
    dice: { bear: { attack: [10], sunder: [1] } }
    expect: { refused: [ada], blows: [{ die: 16, result: hit, damage: 0 }], fighters: { bear: { items: { claw: { state: ready } } } } }
  - { declare: { bear: { <<: *sunder, item: dirk } }, expect: { refused: [bear] } }
  - { declare: { bear: { <<: *sunder, item: board } }, expect: { refused: [bear] } }
  - declare: { bear: *sunder }
    dice: { bear: { attack: [10], sunder: [3] } }
    expect: { fighters: { bear: { items: { claw: { state: ready } } } } }
  - declare: { bear: { <<: *sunder, item: bow } }
    dice: { bear: { attack: [10], sunder: [4] }, ada: { save: [14] } }
    expect: { fighters: { ada: { items: { bow: { state: broken } } } } }
  - declare: { bear: *sunder }
    dice: { bear: { attack: [10], sunder: [4] }, ada: { save: [1] } }
    expect: { unused: [ada.save], fighters: { bear: { items: { claw: { state: broken } } } } }
---
name: R13 the action is lost if the weapon is no longer ready
rules: round-robin
fighters:
  ada: &sunderer { side: party, items: { axe: { damage: 1 } } }
  bo: *sunderer
  orc: { side: foes, items: { club: { damage: 1 } } }
rounds:
  - declare: { ada: &sunder { do: sunder, with: axe, target: orc, item: club }, bo: *sunder }
    dice: { ada: { attack: [10], sunder: [6] }, orc: { save: [2] } }
    expect: { lost: [bo sunder] }
