name: C8 sleep allows a save, keeps its bearer from acting and defending, and ends when they are hurt
rules: round-robin
seats: []
fighters:
  mage: { side: party, items: { staff: { damage: 1 }, sleep: { type: spell, effect: { stops: helpless, resisted: true, endsWhenHurt: true } } } }
  orc: { side: foes, items: { axe: { damage: 1 }, board: { type: shield } } }
  imp: { side: foes }
rounds:
  - declare: { mage: { do: cast, with: sleep, targets: [orc, imp] }, orc: { do: attack, with: axe, target: mage } }
    dice: { party: { initiative: [8] }, foes: { initiative: [2] }, orc: { save: [14] }, imp: { save: [15] } }
    expect: { lost: [orc attack], fighters: { orc: { effects: [sleep] }, imp: { effects: [] } } }
  - declare: { mage: { do: attack, with: staff, target: orc }, orc: { do: parry } }
    dice: { mage: { attack: [11] } }
    choose: { orc: { shield: [true] } }
    expect: { refused: [orc], unused: [orc.shield], fighters: { orc: { hp: 9, effects: [] } } }
---
name: C8 an effect changes attack, damage, AC and saves, and heals at the end of each of its rounds
rules: round-robin
fighters:
  ada: { side: party, hp: 5, maxHp: 20, effects: { blessing: { rounds: 2, attack: 1, damage: 2, defence: 1, armour: 2, saves: 3, heals: 1d4 } }, items: { sword: { damage: 1 } } }
  orc: { side: foes, items: { axe: { damage: 1 }, bolt: { type: spell, damage: 4, save: negates } } }
rounds:
  - declare: { ada: { do: attack, with: sword, target: orc } }
    dice: { ada: { attack: [9], effect: [3] } }
    expect: { blows: [{ needs: 9, damage: 3 }], fighters: { ada: { hp: 8, effects: [blessing] } } }
  - declare: { orc: { do: cast, with: bolt, target: ada } }
    dice: { ada: { save: [12], effect: [1] } }
    expect: { fighters: { ada: { hp: 9, effects: [] } } }
---
name: C8 a poisoned blade hurts in each bookkeeping, but only once it has wounded
rules: strike-rank
fighters:
  ada: { side: party, items: { dirk: { skill: 50, damage: 1d4, effect: { name: venom, rounds: 2, hurts: 1d6 } } } }
  orc: { side: foes, armour: 2 }
rounds:
  - { declare: &stab { ada: { do: attack, with: dirk, target: orc } }, dice: { ada: { attack: [50], damage: [2] } }, expect: { fighters: { orc: { effects: [] } } } }
  - declare: *stab
    dice: { ada: { attack: [50], damage: [3] }, orc: { effect: [6] } }
    expect: { fighters: { orc: { hp: 3, bleeding: 0, effects: [venom] } } }
  - { dice: { orc: { effect: [1] } }, expect: { fighters: { orc: { hp: 2, effects: [] } } } }
---
name: C8 someone kept from acting can still defend, with what the effect takes off
rules: strike-rank
fighters:
  ada: { side: party, dodge: 60, effects: { daze: { stops: acting, defence: -20 } } }
  orc: { side: foes, items: { axe: { skill: 50, damage: 0 } } }
rounds:
  - declare: { ada: { do: aid }, orc: { do: attack, with: axe, target: ada } }
    dice: { orc: { attack: [50] } }
    choose: { ada: { defend: [dodge] } }
    expect: { refused: [ada], blows: [{ defence: { chance: 40 } }] }
