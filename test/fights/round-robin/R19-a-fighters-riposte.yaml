name: R19 a sunder earns a riposte, a natural 1 or a missile does not, and an illegal answer keeps the chance
rules: round-robin
seats: []
fighters:
  ada: { side: party, class: fighter, cover: true, items: { maul: { damage: 2, speed: 5 }, bow: { damage: 1, range: [1, 2, 3] } } }
  archer: { side: foes, items: { bow: { damage: 1, range: [1, 2, 3] } } }
  champion: { side: foes, attackBonus: 9, items: { axe: { damage: 1 } } }
  orc: { side: foes, items: { axe: { damage: 1 } } }
rounds:
  - declare: { ada: { do: parry }, archer: { do: attack, with: bow, target: ada }, champion: { do: attack, with: [axe, axe], target: ada }, orc: { do: sunder, with: axe, target: ada, item: maul } }
    dice: { party: { initiative: [4] }, foes: { initiative: [7] }, archer: { attack: [12] }, champion: { attack: [1, 2] }, orc: { attack: [12] }, ada: { attack: [14] } }
    choose: { ada: { riposte: [bow, maul] } }
    expect:
      order: [7 archer attack, 7 champion attack, 7 orc sunder, 7 ada riposte]
      blows: [{}, {}, {}, {}, { at: orc, die: 20, needs: 14, damage: 2 }]
      refused: [ada]
---
name: R19 only a fighter ripostes
rules: round-robin
fighters:
  bo: { side: party, class: assassin, items: { dirk: { damage: 1 } } }
  orc: { side: foes, items: { axe: { damage: 1 } } }
rounds:
  - declare: { bo: { do: parry }, orc: { do: attack, with: axe, target: bo } }
    dice: { orc: { attack: [12] } }
    choose: { bo: { riposte: [dirk] } }
    expect: { unused: [bo.riposte] }
