name: S22 resistance goes by the points before paying, damage ignores armour, and the same spell renews
rules: strike-rank
fighters:
  ada:
    side: party
    pow: 14
    items:
      sting: { type: spell, kind: spirit, points: 2, resisted: true, damage: 1d3 }
      ward: { type: spell, kind: spirit, reach: self, resisted: true, duration: 2 }
  orc: { side: foes, armour: 9 }
rounds:
  - declare: { ada: { do: cast, with: sting, target: orc } }
    dice: { ada: { cast: [50], resist: [70], damage: [3] } }
    expect: { fighters: { orc: { hp: 7 } } }
  - declare: { ada: { do: cast, with: sting, target: orc } }
    dice: { ada: { cast: [50], resist: [61], damage: [3] } }
    expect: { unused: [ada.damage], fighters: { ada: { mp: 10 }, orc: { hp: 7 } } }
  - { declare: { ada: { do: cast, with: ward, target: orc } }, expect: { refused: [ada] } }
  - { declare: &ward { ada: { do: cast, with: ward } }, dice: { ada: { cast: [50], resist: [100] } }, expect: { unused: [ada.resist] } }
  - { declare: *ward, dice: { ada: { cast: [50] } }, expect: { fighters: { ada: { effects: [ward] } } } }
  - expect: { fighters: { ada: { effects: [] } } }
