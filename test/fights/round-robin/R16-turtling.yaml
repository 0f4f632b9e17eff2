name: R16 a lost shield leaves a plain parry with no riposte, whatever the spare, and the companion with nothing
rules: round-robin
fighters:
  ada: { side: party, class: fighter, items: { wall: { type: shield, size: large }, spare: { type: shield, size: large }, sword: { damage: 1 } } }
  bo: { side: party, hp: 0 }
  first: &orc { side: foes, items: { axe: { damage: 1 } } }
  second: *orc
  third: *orc
rounds:
  - declare: { ada: { do: turtle, protect: bo }, first: { do: attack, with: axe, target: bo }, second: { do: attack, with: [axe, axe], target: ada }, third: { do: attack, with: axe, target: bo } }
    dice: { first: { attack: [2] }, second: { attack: [16, 13] }, third: { attack: [2] } }
    choose: { ada: { shield: [true], riposte: [sword] } }
    expect: { blows: [{ needs: 15 }, { needs: 16 }, { needs: 14 }, { needs: 10 }], unused: [ada.riposte] }
  - { declare: { ada: { do: turtle, protect: ada } }, expect: { refused: [ada] } }
---
name: R16 a companion keeps their own stance if it is better, and a medium shield protects nobody
rules: round-robin
fighters:
  ada: { side: party, dex: 3, items: { wall: { type: shield, size: large } } }
  bo: { side: party, dex: 18 }
  cy: { side: party, items: { board: { type: shield } } }
  orc: { side: foes, items: { axe: { damage: 1 } } }
rounds:
  - declare: { ada: { do: turtle, protect: bo }, bo: { do: parry }, cy: { do: turtle, protect: bo }, orc: { do: attack, with: axe, target: bo } }
    expect: { blows: [{ needs: 15 }], refused: [cy] }
