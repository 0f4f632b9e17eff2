name: R2 the first ready shield and helm add their AC and magic, and DEX adds nothing
rules: round-robin
fighters:
  ada:
    side: party
    ac: 12
    dex: 21
    items:
      slung: { type: shield, ac: 5, state: stowed }
      board: { type: shield, magic: 1 }
      spare: { type: shield, ac: 4 }
      helm: { type: helm, ac: 1, magic: 2 }
  orc: { side: foes, items: { axe: { damage: 1 } } }
rounds:
  - declare: { orc: { do: attack, with: axe, target: ada } }
    expect: { blows: [{ needs: 17 }] }
