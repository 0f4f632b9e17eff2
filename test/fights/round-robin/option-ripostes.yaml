name: ripostes off offers none
rules: round-robin
options: { ripostes: false }
fighters:
  ada: { side: party, class: fighter, items: { sword: { damage: 1 } } }
  orc: { side: foes, items: { axe: { damage: 1 } } }
rounds:
  - declare: { ada: { do: parry }, orc: { do: attack, with: axe, target: ada } }
    dice: { orc: { attack: [12] } }
    choose: { ada: { riposte: [sword] } }
    expect: { unused: [ada.riposte] }
