name: riposteChains off lets a riposte be parried, but not riposted
rules: strike-rank
options: { riposteChains: false }
fighters:
  ada: { side: party, items: &arms { sword: { skill: 50, damage: 1, hp: 9 }, board: { skill: 50, damage: 1, shield: true } } }
  orc: { side: foes, items: *arms }
rounds:
  - declare: { ada: { do: attack, with: sword, target: orc } }
    dice: { ada: &rolls { attack: [50], defence: [2] }, orc: *rolls }
    choose: { ada: &answers { defend: [board], riposte: [sword] }, orc: *answers }
    expect: { order: [10 ada attack, 10 orc riposte], unused: [ada.riposte], fighters: { orc: { items: { sword: { hp: 7 } } } } }
