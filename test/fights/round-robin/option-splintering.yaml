name: splintering off offers neither shield nor helm
rules: round-robin
options: { splintering: false }
fighters:
  ada: { side: party, items: { board: { type: shield }, helm: { type: helm } } }
  orc: { side: foes, items: { axe: { damage: 4 } } }
rounds:
  - declare: { orc: { do: attack, with: axe, target: ada } }
    dice: { orc: { attack: [15] } }
    choose: { ada: { shield: [true], helm: [true] } }
    expect: { blows: [{ damage: 4 }], unused: [ada.helm, ada.shield] }
