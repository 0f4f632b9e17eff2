name: S16 shock rounds up, a split down and range up, and what spells grant comes last
rules: strike-rank
fighters:
  ada: { side: party, shock: true, items: { sword: { skill: 205, damage: 0 }, bow: { skill: 81, damage: 0, range: 10 } } }
  priest: { side: party, items: { keen: { type: spell, kind: divine, grants: { attack: 10 }, duration: 9 } } }
  post: { side: foes }
rounds:
  - declare: { ada: { do: attack, with: sword, target: post, split: true }, priest: { do: cast, with: keen, target: ada } }
    dice: { priest: { cast: [50] } }
    expect: { blows: [{ chance: 61 }, { chance: 61 }] }
  - { declare: { ada: { do: attack, with: bow, target: post, distance: 10 } }, expect: { blows: [{ chance: 51 }] } }
  - { declare: { ada: { do: attack, with: bow, target: post, distance: 20 } }, expect: { blows: [{ chance: 31 }] } }
  - { declare: { ada: { do: attack, with: bow, target: post, distance: 30 } }, expect: { blows: [{ chance: 21 }] } }
  - { declare: { ada: { do: attack, with: bow, target: post, distance: 31 } }, expect: { refused: [ada] } }
