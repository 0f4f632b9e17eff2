/** Fighters who between them carry one of everything that a sheet can show. */
export const ROUND_ROBIN = `
rules: round-robin
fighters:
  ada:
    name: Ada
    side: party
    class: fighter
    level: 3
    str: 16
    hp: 20
    attackBonus: 2
    bandages: 2
    items:
      sword: { name: Sword, damage: 1d8, speed: 4 }
      maul: { name: Maul, damage: 2d6, speed: 9, state: stowed }
      dagger: { name: Dagger, damage: 1d4, thrown: true, range: [10, 20, 30] }
      bow: { name: Bow, damage: 1d6, range: [50, 100, 150], quantity: 12 }
      shield: { name: Tower shield, type: shield, size: large, ac: 2 }
      helm: { name: Helm, type: helm }
      mail: { name: Mail, type: armour, ac: 4 }
      potion: { name: Potion, type: gear, healing: 1d6, quantity: 2 }
      rope: { name: Rope, type: gear }
  bo:
    name: Bo
    side: party
    class: magician
    hp: 4
    maxHp: 9
    items:
      sleep: { name: Sleep, type: spell, uses: 2, effect: { stops: helpless, rounds: 4, endsWhenHurt: true } }
      mend: { name: Mend, type: spell, healing: 1d6 }
  orc:
    name: Orc
    side: foes
    hp: 30
    ac: 12
    items:
      axe: { name: Axe, damage: 1d6 }
      whip: { name: Whip, damage: 1d3 }
  bear:
    name: Bear
    side: foes
    hp: 30
    items:
      claw: { name: Claw, damage: 1d4, natural: true, blows: 2 }
      bite: { name: Bite, damage: 1d8, natural: true }
  spy: { name: Spy, side: foes }
`;

export const STRIKE_RANK = `
rules: strike-rank
fighters:
  cy:
    name: Cy
    side: party
    str: 15
    con: 14
    siz: 13
    pow: 14
    dex: 15
    dodge: 45
    god: The Grey Mother
    items:
      sword: { name: Sword, skill: 110, damage: 1d8+1, hp: 20 }
      shield: { name: Shield, skill: 60, damage: 1d3, shield: true, hp: 12 }
      crossbow: { name: Crossbow, skill: 60, damage: 2d6, range: 40, reloadRounds: 2, loaded: false }
      mail: { name: Mail, type: armour, armour: 1d6 }
      edge: { name: Keen edge, type: spell, kind: spirit, points: 3, variable: true, reach: self, grants: { attack: 5 }, duration: 25 }
      smite: { name: Smite, type: spell, kind: divine, damage: 1d6, resisted: true, uses: 1 }
  pike:
    name: Pikeman
    side: foes
    items:
      pike: { name: Pike, skill: 50, damage: 1d10, length: long }
  raider:
    name: Raider
    side: foes
    items:
      axe: { name: Axe, skill: 50, damage: 1d6 }
  ghost: { name: Ghost, side: foes, bodiless: true, pow: 3 }
`;
