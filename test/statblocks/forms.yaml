# Invented creatures in the forms that books of each family take. The expected values are model-labelled.

columns parted by tabs:
  text: |
    Eel, Lamp
    	Small	Large	Giant
    Armor Class:	13	15 (11)	17
    Hit Dice:	1	3*	9+1 (+8)
    No. of Attacks:	1 bite	1 bite	2 fins, 1 bite
    Damage:	1d4 bite	1d8 bite	1d4 fin, 2d8 bite
    Movement:	Swim 40'
    Morale:	6	7	9
  gives:
    - { name: "Eel, Lamp, Small", ac: 13, level: 1, damage: [1d4] }
    - { name: "Eel, Lamp, Large", ac: 15, level: 3, damage: [1d8] }
    - { name: "Eel, Lamp, Giant", ac: 17, level: 9, attackBonus: 8, damage: [1d4, 2d8] }

columns parted by single spaces:
  text: |
    Eel, Lamp
    Small Large Giant
    Armor Class: 13 15 (11) 17
    Hit Dice: 1 3* 9+1 (+8)
    No. of Attacks: 1 bite 1 bite 2 fins/1 bite
    Damage: 1d4 1d8 1d4/1d4/2d8
    Morale: 6 7 9
  gives:
    - { name: "Eel, Lamp, Small", ac: 13, level: 1, damage: [1d4] }
    - { name: "Eel, Lamp, Large", ac: 15, level: 3, damage: [1d8] }
    - { name: "Eel, Lamp, Giant", ac: 17, level: 9, attackBonus: 8, damage: [1d4, 2d8] }

columns in a Markdown table:
  text: |
    | | Bog Toad | King Toad |
    |---|---|---|
    | **Armor Class** | 7 | 5 |
    | **Hit Dice** | 2+2 | 6 |
    | **Attacks** | 1 (bite) | 3 (2 claws, bite) |
    | **Damage** | 1d4+1 | 1d4/1d4/2d6 |
  gives:
    - { name: Bog Toad, ac: 12, level: 2, damage: [1d4+1] }
    - { name: King Toad, ac: 14, level: 6, damage: [1d4, 2d6] }

two labels on a line:
  text: |
    Gutter Imp
    Armor Class: 6 No. Appearing: 1-6 (2-12)
    Hit Dice: 1-1 Save As: Normal Man
    Move: 120' (40') Morale: 7
    Attacks: 2 claws/1 bite Treasure Type: D
    Damage: 1-3/1-3/2-8 + poison Alignment: Chaotic
  gives:
    - { name: Gutter Imp, ac: 13, level: 1, damage: [1d3, 2d4] }

a THAC0 for each number of hit dice:
  text: |
    Fen Strider
    CLIMATE/TERRAIN: Temperate marsh
    FREQUENCY: Uncommon
    ORGANIZATION: Pack
    INTELLIGENCE: Low (5-7)
    TREASURE: Nil
    NO. APPEARING: 2-8
    ARMOR CLASS: 5 (10)
    MOVEMENT: 12, Sw 6
    HIT DICE: 4-7
    THAC0: 4 HD: 17
    5-6 HD: 15
    NO. OF ATTACKS: 3 or 1
    DAMAGE/ATTACK: 2-5 (×2)/3-12 or by weapon
    SIZE: M (6' tall)
    MORALE: Steady (11-12)
  gives:
    - { name: Fen Strider, ac: 15, level: 4, attackBonus: 3, damage: [1d4+1, 3d4] }

two short blocks inside a sentence:
  text: |
    In the corner lurk 4 ditch goblins (AC 6; MV 6"; HD 1-1; hp 6, 5, 4, 3; #AT 1; D 1-6) and their pet, a mud hound (AC 7; MV 15"; HD 2+2; hp 12; #AT 1; D 2-5; SA trip). They guard 30 gp.
  gives:
    - { name: Ditch Goblins, ac: 14, level: 1, hp: 6, damage: [1d6] }
    - { name: Mud Hound, ac: 13, level: 2, hp: 12, damage: [1d4+1] }

a short block that counts armour upwards:
  text: |
    3 Sump Rats: AC 13, HD 1d4 hp, #At 1 bite, Dam 1d3 + disease, Mv 40', Sv F1, Ml 8
    HP 3 ☐☐☐
    2 ☐☐
  gives:
    - { name: Sump Rats, ac: 13, level: 1, hp: 3, damage: [1d3] }

a long block and then a short one:
  text: |
    Chalk Ogre
    Hit Dice: 4+1
    Armor Class: 5 [14]
    Attacks: 2 fists (1d6 each) or club (1d10+1)
    Saving Throw: 13
    Special: None
    Move: 9
    Alignment: Chaos
    Challenge Level/XP: 4/120
    Chalk ogres live in quarries.
    Chalk Ogre: HD 4+1; AC 5[14]; Atk 1 club (1d10+1); Move 9; Save 13; AL C; CL/XP 4/120; Special: None.
  gives:
    - { name: Chalk Ogre, ac: 14, level: 4, damage: [1d6, 1d10+1] }
    - { name: Chalk Ogre, ac: 14, level: 4, damage: [1d10+1] }

damage labelled inside the brackets, and a poor ascending AC:
  text: |
    Vat thing (3): Init -2; Atk slam +4 melee (dmg 1d8+1 plus 1d4 acid) or spit +2 missile fire (1d3, range 20’); AC 8; HD 4d10+4; hp 26 each; MV 20’; Act 2d20; SP immune to acid (DC 12 Fort save or 1d6 damage); SV Fort +5, Ref -2, Will +0; AL N.
  gives:
    - { name: Vat thing, ac: 8, level: 4, hp: 26, attackBonus: 4, damage: [1d8+1, 1d3] }

names in capitals over wrapped descriptions:
  text: |
    LANTERN BANDIT
    Thieves who lure travellers
    Off The Road with lights.
    AC 12 (leather), HP 4, ATK 1
    club +1 (1d4) or 1 shortbow (far)
    +0 (1d4), MV near, S +1, D +0, C
    +0, I -1, W +0, Ch -1, AL C, LV 1
    Ambush. Deal an extra die.
    MOTH, GRAVE
    Pale insects.
    AC 9, HP 1, ATK 1 bite +0 (1), MV near (fly), S -4, D +1, C 0, I -4, W 0, Ch -3, AL N, LV 0
  gives:
    - { name: Lantern Bandit, ac: 12, level: 1, hp: 4, attackBonus: 1, damage: [1d4, 1d4] }
    - { name: "Moth, Grave", ac: 9, level: 1, hp: 1, attackBonus: 0, damage: ["1"] }

labels without colons, and half a hit die:
  text: |
    Ditch Sprite
    Small fey that steal boots.
    Armour Class 5 [14]
    Hit Dice ½* (2hp)
    Attacks 1 × weapon (1d6 or by weapon) or 1 × touch (curse)
    THAC0 19 [0]
    Movement 60’ (20’)
    Saving Throws D12 W13 P14 B15 S16 (Elf 1)
    Morale 7 (9 with king)
    Alignment Neutral
    Treasure Type S
    ▶ King: A 3HD (15hp) leader, AC 3 [16].
  gives:
    - { name: Ditch Sprite, ac: 14, level: 1, hp: 2, attackBonus: 0, damage: [1d6] }

level and hit points in place of hit dice:
  text: |
    Tallow Knight
    Medium Undead—Sentient—Chaotic
    Level 4 AC 16 HP 4d8 (18) Saves D10 R11 H12 B13 S14
    Attacks 2 swords (+3, 1d8) Speed 30 Morale 10 XP 130
  gives:
    - { name: Tallow Knight, ac: 16, level: 4, hp: 18, attackBonus: 3, damage: [1d8] }

a spreadsheet with a creature in each row:
  text: |
    Name,AC,HD,Attacks,Damage
    "Rat, Ash",12,1,1 bite,1d3
    Soot Bear,15,5,"2 claws, 1 bite","1d4 claw, 1d8 bite"
  gives:
    - { name: "Rat, Ash", ac: 12, level: 1, damage: [1d3] }
    - { name: Soot Bear, ac: 15, level: 5, damage: [1d4, 1d8] }

all the labels and then all the values:
  text: |
    Rime Cat
    Armor Class:
    Hit Dice:
    No. of Attacks:
    Damage:
    14
    3
    1 bite
    1d8
  gives:
    - { name: Rime Cat, ac: 14, level: 3, damage: [1d8] }

a block that has lost its line ends:
  text: |
    Quarry Brute Armor Class: 17 (13) Hit Dice: 10+2* (+9) No. of Attacks: 2 fists Damage: 1d10 fist Movement: 30' XP: 1,390
  gives:
    - { name: Quarry Brute, ac: 17, level: 10, attackBonus: 9, damage: [1d10] }

rolls and averages:
  text: |
    WELL DWELLERS, Lesser Servitor Race
    These things live in wells. They have a POW of 12 or more.
    char. rolls averages
    STR 3D6+6 16-17
    CON 3D6 10-11
    SIZ 2D6+6 13
    INT 2D6 7
    POW 3D6 10-11
    DEX 3D6 10-11
    Move 8 HP 12
    Av. Damage Bonus: +1D4.
    Weapons: Claw 30%, damage 1D6 + db; Bite 25%, damage 1D4 + 1D6 poison
    Thrown Rock 20%, damage 1D4 + ½db
    Armor: none, but firearms do 1 point of damage.
    Spells: 1D4 spells.
  gives:
    - { name: "WELL DWELLERS, Lesser Servitor Race", str: 17, con: 11, siz: 13, int: 7, pow: 11, dex: 11, hp: 12, armour: 0, damage: [1d6, 1d4, 1d4], skills: [30, 25, 20] }

characteristics as percentages:
  text: |
    Edna Marsh, age 41, lighthouse keeper
    STR 60 CON 65 SIZ 55 DEX 70 INT 75
    APP 45 POW 50 EDU 60 SAN 50 HP 12
    DB: 0 Build: 0 Move: 7 MP: 10
    Brawl 45% (22/9), damage 1D3
    .38 revolver 30% (15/6), damage 1D10
    Dodge 35% (17/7)
  gives:
    - { name: "Edna Marsh, age 41, lighthouse keeper", str: 12, con: 13, siz: 11, int: 15, pow: 10, dex: 14, app: 9, hp: 12, mp: 10, dodge: 35, damage: [1d3, 1d10], skills: [45, 30] }

attributes beside the characteristics, and a combat style:
  text: |
    Crag Ape
    Characteristics Average Attributes
    STR: 2d6+12 (19) Action Points 2
    CON: 2d6+6 (13) Damage Modifier +1d6
    SIZ: 2d6+12 (19) Magic Points 7
    DEX: 3d6 (11) Movement 6m
    INS: 2d6+4 (11) Initiative Bonus 11
    POW: 2d6 (7) Armour Fur
    1d20 Location AP/HP
    1–3 Right Leg 1/7
    4–6 Left Leg 1/7
    7–9 Abdomen 1/8
    19–20 Head 1/7
    Skills
    Athletics 70%, Evade 42%
    Combat Style & Weapons
    Angry Ape (Fists and Bite) 70%
    Weapon Size/Force Reach Damage AP/HP
    Bite M T 1d4+1d6 As for Head
    Fist L M 1d6+1d6 As for Arm
  gives:
    - { name: Crag Ape, str: 19, con: 13, siz: 19, pow: 7, dex: 11, mp: 7, armour: 1, dodge: 42, damage: [1d4, 1d6], skills: [70, 70] }

a weapon table without per cent signs:
  text: |
    Dune Rider
    Characteristics	Average
    STR	3D6	10–11
    CON	3D6	10–11
    SIZ	2D6+6	13
    INT	2D6+6	13
    POW	3D6	10–11
    DEX	3D6+3	13–14
    CHA	3D6	10–11
    Hit Points: 12	Move: 8
    Armor: Leather limbs (1 pt.), scale chest (4 pts.)
    Weapon	%	Damage	SR	Pts
    1H Spear	55	1D6+1	6	8
    Self Bow	45	1D6+1	2	5
    Medium Shield	35	1D4	7	12
  gives:
    - { name: Dune Rider, str: 11, con: 11, siz: 13, int: 13, pow: 11, dex: 14, app: 11, hp: 12, damage: [1d6+1, 1d6+1, 1d4], skills: [55, 45, 35] }

damage before the chance:
  text: |
    Tomb Guard
    STR 16 CON 11 SIZ 14 INT 8 POW 9 DEX 12 CHA 6
    Right Leg (01-04) 2/4
    Left Leg (05-08) 2/4
    Chest (12) 5/5
    Move 8 Hit Points 12 Defense 5%
    Broadsword (1D8+1+1D4) SR 7 50% Parry 45% (20)
    Sling (1D8) SR 3 35%
  gives:
    - { name: Tomb Guard, str: 16, con: 11, siz: 14, int: 8, pow: 9, dex: 12, app: 6, hp: 12, armour: 3, damage: [1d8+1, 1d8], skills: [50, 35] }

d100 variants in columns:
  text: |
    Marsh Folk
    	Scout	Chief
    STR	2D6+3 (10)	3D6+6 (17)
    CON	3D6 (11)	3D6+3 (14)
    SIZ	2D6 (7)	2D6+6 (13)
    INT	13	15
    POW	3D6 (11)	3D6 (11)
    DEX	4D6 (14)	3D6 (11)
    Hit Points	9	14
    Armour	None	Hide (AP 2)
    Dodge	45%	30%
    Spear	40% 1D6	65% 1D6+1D4
  gives:
    - { name: "Marsh Folk, Scout", str: 10, con: 11, siz: 7, int: 13, pow: 11, dex: 14, hp: 9, armour: 0, dodge: 45, damage: [1d6], skills: [40] }
    - { name: "Marsh Folk, Chief", str: 17, con: 14, siz: 13, int: 15, pow: 11, dex: 11, hp: 14, armour: 2, dodge: 30, damage: [1d6], skills: [65] }

a spirit:
  text: |
    Cold Whisper
    INT 12 POW 3D6+6
    Magic Points: 17
  gives:
    - { name: Cold Whisper, int: 12, pow: 17, mp: 17, damage: [], skills: [] }

chances before the weapons:
  text: |
    Reed Goblin
    STR 2D6+1 (8)
    CON 2D6+5 (12)
    DEX 4D6 (14)
    SIZ 2D6 (7)
    INT 3D6 (11)
    POW 2D6+3 (10)
    CHA 2D6 (7)
    Hit Points 9
    Damage Modifier 0
    Magic Points 10
    Armour Leather (2AP)
    Resistances
    Dodge 50%, Persistence 20%
    Close Combat
    40% Short spear (1D6)
    35% Buckler (1D4)
    Ranged Combat
    50% Sling (1D6 / 50m)
  gives:
    - { name: Reed Goblin, str: 8, con: 12, siz: 7, int: 11, pow: 10, dex: 14, app: 7, hp: 9, mp: 10, armour: 2, dodge: 50, damage: [1d6, 1d4, 1d6], skills: [40, 35, 50] }

a fixed score printed twice:
  text: |
    Thorn Boar
    STR 3D6+6 16-17 Move: 10
    CON 2D6+9 16 Hit Points: 15
    SIZ 2D6+6 13 Damage Bonus: +1D4
    INT 5 5
    POW 3D6 10-11
    DEX 2D6 7
    Armor: 3-point hide
    Attacks: Gore 45%, 1D8+db (impaling)
    Trample 25%, 2D6+db (crushing)
    Skills: Dodge 20%, Sense 50%.
  gives:
    - { name: Thorn Boar, str: 17, con: 16, siz: 13, int: 5, pow: 11, dex: 7, hp: 15, armour: 3, dodge: 20, damage: [1d8, 2d6], skills: [45, 25] }

a character with ability scores:
  text: |
    Brother Odo: AC 4; C3; hp 14; #AT 1; D 1-6; S 12, I 9, W 15, D 10, C 11, Ch 13; AL L.
  gives:
    - { name: Brother Odo, ac: 15, hp: 14, damage: [1d6] }

hit points in place of hit dice:
  text: |
    Pit Crab
    Frequency: Rare
    No. Encountered: 1d4
    Size: Large
    Move: 90 ft
    Armour Class: 3
    Hit Dice: 1d4 hit points
    Attacks: 2
    Damage: 2d4/2d4
    Special Attacks: None
    Level/XP: 3/75+3/hp
  gives:
    - { name: Pit Crab, ac: 17, level: 1, damage: [2d4] }

a bonus on the attack line:
  text: |
    Ash Hound
    Hit Dice: 2d8+4 (13 hp)
    Initiative: +2
    Armor Class: 14 (+2 Dex, +2 natural), touch 12
    Base Attack/Grapple: +1/+2
    Attack: Bite +3 melee (1d6+1)
    Saves: Fort +5, Ref +5, Will +1
  gives:
    - { name: Ash Hound, ac: 14, level: 2, hp: 13, attackBonus: 3, damage: [1d6+1] }

short labels on their own lines:
  text: |
    Mire Wolf
    AC: 7
    HD: 2+2
    ATT: 1 bite
    DMG: 1d6
  gives:
    - { name: Mire Wolf, ac: 12, level: 2, damage: [1d6] }

spaces around every sign:
  text: |
    Mire Wolf (AC 7, HD 2 + 2, hp 9, #AT 2, D 1d4 + 1 / 1d4 + 1, MV 50', Save F1, ML 8)
  gives:
    - { name: Mire Wolf, ac: 12, level: 2, hp: 9, damage: [1d4+1] }

columns of ranges parted by single spaces:
  text: |
    Badger
    Fen Hill Ice Barrow
    Armor Class: 7 6 4 3
    Hit Dice: 2 3 5 8
    Move: 120' (40') 120' (40') 120' (40') 120' (40')
    Attacks: 2 claws/1 bite 2 claws/1 bite 2 claws/1 bite 2 claws/1 bite
    Damage: 1-2/1-2/2-5 1-3/1-3/3-6 1-4/1-4/3-12 1-6/1-6/4-14
  gives:
    - { name: "Badger, Fen", ac: 12, level: 2, damage: [1d2, 1d4+1] }
    - { name: "Badger, Hill", ac: 13, level: 3, damage: [1d3, 1d4+2] }
    - { name: "Badger, Ice", ac: 15, level: 5, damage: [1d4, 3d4] }
    - { name: "Badger, Barrow", ac: 16, level: 8, damage: [1d6, 2d6+2] }

columns in the advanced layout:
  text: |
    BEETLE, MINE
    	Digger	Lamp
    FREQUENCY:	Common	Rare
    ARMOR CLASS:	3	4
    HIT DICE:	6	1 + 2
    NO. OF ATTACKS:	1	1
    DAMAGE/ATTACK:	3-18	2-8
  gives:
    - { name: "Beetle, Mine, Digger", ac: 17, level: 6, damage: [3d6] }
    - { name: "Beetle, Mine, Lamp", ac: 16, level: 1, damage: [2d4] }

columns parted by runs of spaces, with a merged cell:
  text: |
    Cave Newt (and Giant Cave Newt)
    Cave Newt   Giant Cave Newt
    Armor Class:   14   Immune, see below
    Hit Dice:   1/2 (1d4 hit points)   2*
    No. of Attacks:   -- 1 bite --
    Damage:   1 point   1d4 + poison
  gives:
    - { name: Cave Newt, ac: 14, level: 1, damage: ["1"] }
    - { name: Giant Cave Newt, level: 2, damage: [1d4] }

columns with a cell on each line:
  text: |
    Ant, Glass
    Worker
    Soldier
    Armor Class:
    13
    15
    Hit Dice:
    1
    3
    No. of Attacks:
    1 bite
    1 bite
    Damage:
    1d4
    1d10
    Movement:
    30'
    40'
  gives:
    - { name: "Ant, Glass, Worker", ac: 13, level: 1, damage: [1d4] }
    - { name: "Ant, Glass, Soldier", ac: 15, level: 3, damage: [1d10] }

a choice of hit dice, and no damage:
  text: |
    Ash Wight*
    Armor Class: 15 ‡
    Hit Dice: 7 to 9** (+8)
    No. of Attacks: 1 touch
    Damage: Energy drain (1 level)
  gives:
    - { name: Ash Wight, ac: 15, level: 7, attackBonus: 8, damage: [] }

one hit point:
  text: |
    Rot Mite
    Armor Class: 10
    Hit Dice: 1 hp
    No. of Attacks: 1 bite
    Damage: special
  gives:
    - { name: Rot Mite, ac: 10, level: 1, hp: 1, damage: [] }

flat damage with a poison:
  text: |
    Wasp, Paper
    Armor Class: 13
    Hit Dice: 1d4 HP*
    No. of Attacks: 1 sting
    Damage: 1 + poison sting
  gives:
    - { name: "Wasp, Paper", ac: 13, level: 1, damage: ["1"] }

a spaced bonus and flat damage:
  text: |
    Hag
    Armor Class: 14
    Hit Dice: 12+2* (AB +10)
    No. of Attacks: 2 claws, 1 bite
    Damage: 1d6 + 1 claw, 2 points bite
  gives:
    - { name: Hag, ac: 14, level: 12, attackBonus: 10, damage: [1d6+1, "2"] }

names before their damage:
  text: |
    Slug
    Armor Class: 12 (tail 15)
    Hit Dice: 1-1
    No. of Attacks: 1 bite, 2 hooves
    Damage: bite 1d6, hoof 1d4-1
  gives:
    - { name: Slug, ac: 12, level: 1, damage: [1d6, 1d4-1] }

Markdown headings and bold labels:
  text: |
    ## Grave Robber
    
    **AC** 7 [12], **HD** 1+1 (5hp), **Att** 1 × shovel (1d6 – 1), **THAC0** 18 [+1], **MV** 120’ (40’), **SV** D12 W13 P14 B15 S16 (1), **ML** 7, **AL** Chaotic, **XP** 15
    
    ## Thing in the Well
    
    It waits.
    
    **AC** –2 [21], **HD** 10** (45hp), **Att** 1–3 × tentacle (2d6), 1 × gaze (paralysis), **THAC0** 11 [+8]
  gives:
    - { name: Grave Robber, ac: 12, level: 1, hp: 5, attackBonus: 1, damage: [1d6-1] }
    - { name: Thing in the Well, ac: 21, level: 10, hp: 45, attackBonus: 8, damage: [2d6] }

short blocks under a room's description:
  text: |
    1. Guard Room
    Two bored guards sit here.
    Guard (2): AC 5; HD 1; hp 4, 5; #AT 1; D 1d6 (spear); MV 90'; Save F1; ML 7.
    Sergeant: AC 4; HD 2; hp 11; #AT 1; D by weapon; MV 90'; Save F2; ML 9.
  gives:
    - { name: Guard, ac: 14, level: 1, hp: 4, damage: [1d6] }
    - { name: Sergeant, ac: 15, level: 2, hp: 11, damage: [1d6] }

two blocks on one line:
  text: |
    Dyke Raider: HD 1; AC 6[13]; Atk by weapon, usually spear (1d6) or scimitar (1d8); Move 9; Save 17; CL/XP 1/15; Special: None. Dyke Runt: HD 1d4hp; AC 6[13]; Atk 1 weapon (1d6); Move 6; Save 18; CL/XP A/5.
  gives:
    - { name: Dyke Raider, ac: 13, level: 1, damage: [1d6, 1d8] }
    - { name: Dyke Runt, ac: 13, level: 1, damage: [1d6] }

a name above a short block:
  text: |
    Snake
    Init +4; Atk bite +6 melee (1d4 plus poison); AC 12; HD 1d8-1; MV 20’; Act 1d20; SV Fort +1, Ref +2, Will +0; AL N.
  gives:
    - { name: Snake, ac: 12, level: 1, attackBonus: 6, damage: [1d4] }

a penalty to hit:
  text: |
    Cultist: Init +0; Atk dagger -1 melee (1d4-1) or as weapon +0 melee; AC 9; HD 1d4; hp 2; MV 30’; Act 1d20; SV Fort -1, Ref +0, Will +0; AL C.
  gives:
    - { name: Cultist, ac: 9, level: 1, hp: 2, attackBonus: -1, damage: [1d4-1] }

a weapon whose name ends in d:
  text: |
    OWL KNIGHT
    A silent rider.
    AC 15 (chainmail + shield), HP 14, ATK 2 bastard sword +3 (1d8) and 1 spell +2, MV near, S +3, D +0, C +1, I +0, W +0, Ch +1, AL L, LV 3
    Oath. 3/day, ADV on a roll.
  gives:
    - { name: Owl Knight, ac: 15, level: 3, hp: 14, attackBonus: 3, damage: [1d8] }

a table with dashes for absent scores:
  text: |
    Wolf Spirit
    Characteristics
    STR	CON	DEX	SIZ	INT	POW	CHA
    -	-	-	-	2D6	3D6+6	N/A
    -	-	-	-	7	17	N/A
    Attributes
    Hit Points	Damage Modifier	Magic Points	MR	Armour	Loot
    N/A	N/A	17	30m	None	0
    Combat
    Spirit Combat 50%: Spectral claw (1D6).
  gives:
    - { name: Wolf Spirit, int: 7, pow: 17, mp: 17, armour: 0, damage: [1d6], skills: [50] }

many weapons in each skill:
  text: |
    Slag Drake
    Characteristics
    STR	CON	DEX	SIZ	INT	POW	CHA
    18D6	8D6	2D6	12D6+24	4D6	2D6+12	2D6
    63	28	7	66	14	19	7
    Attributes
    Hit Points	Damage Modifier	Magic Points	MR	Armour	Loot
    47	+7D6	19	10m on land 25m when flying	Clinker (9 AP)	5 to 6
    Skills
    Resistances: Dodge 15%
    Combat
    Unarmed Combat 105%: Bite (1D10+7D6), Claw (1D8 + 7D6), Tail (1D20+7D6).
    Close Combat 40%: Sword and Shield (1D8/1D6), Spear 1D8+7D6, Lance (1D10 + DM).
    Ranged Combat 50%: Breath of fire (4D6, range 20m), Bow (Long) (1D10, 1 CR, 150m).
  gives:
    - { name: Slag Drake, str: 63, con: 28, siz: 66, int: 14, pow: 19, dex: 7, app: 7, hp: 47, mp: 19, armour: 9, dodge: 15, damage: [1d10, 1d8, 1d20, 1d8, 1d8, 1d10, 4d6, 1d10], skills: [105, 105, 105, 40, 40, 40, 50, 50] }

a table of dice with no averages:
  text: |
    Midden Lurker
    STR	CON	DEX	SIZ	INT	POW	CHA
    3D6+2	4D6	2D6	2D6+7	1D6	3D6	1D4
    Hit Points	Damage Modifier	Magic Points	MR	Armour	Loot
    12	+1D4	11	15m	Leather (2 pts) or Chain (AP 5)	1
    Unarmed Combat 60%: Claw (1D4+1D4), Bite (1D6+1D4+Venom), Reek (special).
  gives:
    - { name: Midden Lurker, str: 13, con: 14, siz: 14, int: 4, pow: 11, dex: 7, app: 3, hp: 12, mp: 11, damage: [1d4, 1d6], skills: [60, 60] }

armour as dice after its name:
  text: |
    Sellsword
    STR 13 CON 14 SIZ 15 INT 10 POW 9 DEX 12 APP 9
    Hit Points: 15 Damage Bonus: +1D4
    Armor: Half Plate (helm on), 1D8+2
    Weapon Skill Damage
    Greatsword 90% 2D8+1D4
    Hunting Bow 60% 1D6+1+1D2
    Full Shield 70% 1D4+db
  gives:
    - { name: Sellsword, str: 13, con: 14, siz: 15, int: 10, pow: 9, dex: 12, app: 9, hp: 15, armour: 1d8+2, damage: [2d8, 1d6+1, 1d4], skills: [90, 60, 70] }

weapons in one line:
  text: |
    Town Guard
    STR 13, CON 14, SIZ 15, INT 10, POW 9, DEX 12, CHA 9
    Hit Points: 15 (Major Wound 8)
    Armour: 5 (chain)
    Attacks: Halberd 55% (3D6+1D4), Dagger 40% (1D4+1D4)
    Skills: Dodge 30%
  gives:
    - { name: Town Guard, str: 13, con: 14, siz: 15, int: 10, pow: 9, dex: 12, app: 9, hp: 15, armour: 5, dodge: 30, damage: [3d6, 1d4], skills: [55, 40] }

a name that heads the first column:
  text: |
    Tick, Moor	Attributes
    STR: 2d6 (7)	Action Points	2
    CON: 3d6+3 (14)	Damage Modifier	-1d4
    SIZ: 1d6+1 (5)	Magic Points	4
    DEX: 2d6+9 (16)	Movement	6m
    POW: 1d6 (4)	Armour	Chitin (2 pts)
    Combat Style: Latch On (Bite) 55%
    Weapon	Size/Force	Reach	Damage	AP/HP
    Bite	S	T	1d3-1d4	As for Head
  gives:
    - { name: "Tick, Moor", str: 7, con: 14, siz: 5, dex: 16, pow: 4, mp: 4, armour: 2, damage: [1d3], skills: [55] }

a base chance and its modifier:
  text: |
    Dyke Lizard
    STR 3D6+6 16-17 Move 4
    CON 3D6 10-11 Hit Points 12-13
    SIZ 4D6 14
    POW 3D6 10-11
    Weapon SR Attack% Damage
    Bite 8 25+7 1D8+1D4
    Tail 5 30+7% 1D4+1D4
  gives:
    - { name: Dyke Lizard, str: 17, con: 11, siz: 14, pow: 11, hp: 13, damage: [1d8, 1d4], skills: [32, 37] }

a name that begins like a label:
  text: |
    Al-kazim
    Armor Class: 14
    Hit Dice: 2
  gives:
    - { name: Al-kazim, ac: 14, level: 2 }

a name that looks like a label:
  text: |
    Golem: Peat
    Armor Class: 15
    Hit Dice: 6
  gives:
    - { name: "Golem: Peat", ac: 15, level: 6 }
