name: S25 shock begins above 0, and halves sorcery and first aid but not spirit magic
rules: strike-rank
fighters:
  ada: { side: party, hp: -1, firstAid: 51, items: { rune: { type: spell, kind: sorcery, skill: 61, duration: 9 }, glow: { type: spell, kind: spirit, duration: 9 } } }
  healer: { side: party, items: { mend: { type: spell, kind: spirit, healing: 1 } } }
rounds:
  - { declare: &mend { healer: { do: cast, with: mend, target: ada } }, dice: { healer: { cast: [50] } }, expect: { fighters: { ada: { conditions: [down] } } } }
  - { declare: *mend, dice: { healer: { cast: [50] } }, expect: { fighters: { ada: { conditions: [shock] } } } }
  - { declare: { ada: { do: cast, with: rune } }, dice: { ada: { cast: [32] } }, expect: { fighters: { ada: { effects: [] } } } }
  - { declare: { ada: { do: cast, with: glow } }, dice: { ada: { cast: [50] } }, expect: { fighters: { ada: { effects: [glow] } } } }
  - { declare: { ada: { do: aid } }, dice: { ada: { aid: [27] } }, expect: { fighters: { ada: { hp: 1 } } } }
  - { declare: { ada: { do: aid } }, dice: { ada: { aid: [26], healing: [2] } }, expect: { fighters: { ada: { hp: 3 } } } }
