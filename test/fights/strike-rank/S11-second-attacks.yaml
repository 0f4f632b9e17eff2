name: S11 natural weapons follow at full skill, a split draws once, and the rest is refused
rules: strike-rank
fighters:
  beast:
    side: foes
    dex: 18
    items:
      axe: { skill: 121, damage: 0, state: stowed }
      dirk: { skill: 50, damage: 0 }
      claw: { skill: 40, damage: 0, natural: true }
      bow: { skill: 150, damage: 0, range: 50 }
  shaken: { side: foes, shock: true, items: { axe: { skill: 200, damage: 0 } } }
  ada: { side: party }
  bo: { side: party }
rounds:
  - declare: { beast: { do: attack, with: axe, target: ada, split: true }, shaken: { do: attack, with: axe, target: ada, split: true } }
    expect: { order: [13 beast attack, 8 beast attack], blows: [{ chance: 60 }, { chance: 60 }], refused: [shaken] }
  - declare: { beast: { do: attack, with: [axe, claw, claw], target: ada, second: bo } }
    expect:
      order: [18 beast attack, 13 beast attack, 8 beast attack]
      blows: [{ at: ada, chance: 121 }, { at: bo, chance: 40 }, { at: bo, chance: 40 }]
  - { declare: { beast: { do: attack, with: [axe, dirk], target: ada } }, expect: { refused: [beast] } }
  - { declare: { beast: { do: attack, with: [axe, axe], target: ada } }, expect: { refused: [beast] } }
  - { declare: { beast: { do: attack, with: [bow, claw], target: ada } }, expect: { refused: [beast] } }
  - { declare: { beast: { do: attack, with: bow, target: ada, split: true } }, expect: { refused: [beast] } }
