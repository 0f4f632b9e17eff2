name: S15 each attack below rank 1 is lost, but its weapon is drawn and loaded
rules: strike-rank
fighters:
  ada: { side: party, items: { bow: { skill: 50, damage: 0, range: 50, state: stowed, loaded: false } } }
  beast: { side: foes, dex: 5, items: { claw: { skill: 50, damage: 0, natural: true } } }
rounds:
  - declare: { ada: { do: attack, with: bow, target: beast }, beast: { do: attack, with: [claw, claw, claw], target: ada } }
    expect:
      order: [5 beast attack]
      lost: [ada attack, beast attack, beast attack]
      fighters: { ada: { items: { bow: { state: ready, loaded: true } } } }
---
name: S15 a carried spell adds INT again each round, pays when it is cast, and is abandoned for anything else
rules: strike-rank
fighters:
  adept: { side: party, int: 4, pow: 30, items: { doom: { type: spell, kind: spirit, points: 9 } } }
rounds:
  - declare: { adept: &doom { do: cast, with: doom } }
  - { declare: { adept: *doom }, expect: { order: [], fighters: { adept: { mp: 30 } } } }
  - { dice: { adept: { cast: [50] } }, expect: { order: [3 adept cast], fighters: { adept: { mp: 21 } } } }
  - declare: { adept: *doom }
  - { declare: { adept: { do: power } }, expect: { lost: [] } }
  - expect: { order: [] }
  - expect: { order: [] }
