name: R18 a helm is offered only if damage is left, has no limit a round, and can both block and knock out
rules: round-robin
fighters:
  ada: { side: party, items: { board: { type: shield }, cap: { type: helm }, crown: { type: helm, magic: 4 } } }
  orc: { side: foes, items: { axe: { damage: 6 } } }
rounds:
  - declare: { orc: { do: attack, with: [axe, axe, axe], target: ada } }
    dice: { orc: { attack: [19, 19, 19] }, ada: { helm: [5, 1] } }
    choose: { ada: { shield: [true], helm: [true, true] } }
    expect: { unused: [], fighters: { ada: { hp: 10, conditions: [knockedOut], items: { cap: { state: broken }, crown: { state: broken } } } } }
