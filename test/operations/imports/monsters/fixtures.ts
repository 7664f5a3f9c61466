/** A sample of each style, with the figures that it prints. */

function actor(name: string, hd: string, items: readonly object[]): object {
  const saves = {
    death: { value: 10 },
    wand: { value: 11 },
    paralysis: { value: 12 },
    breath: { value: 13 },
    spell: { value: 14 },
  };
  const details = {
    morale: '9',
    xp: '425',
    specialAbilities: '2',
    appearing: { d: '1d3', w: '2d4' },
    alignment: 'Chaotic',
  };
  const system = {
    hp: { hd },
    ac: { value: 3 },
    aac: { value: 16 },
    thac0: { value: 14 },
    saves,
    movement: { base: 90 },
    details,
  };
  return { _id: name, name, type: 'monster', system, items };
}

function weapon(name: string, damage: string, max: number, pattern: string): object {
  return { name, type: 'weapon', system: { damage, counter: { max }, pattern } };
}

export const KILN_DRAKE = actor('Kiln Drake', '5d8+2', [
  weapon('Roar', '0', 1, 'yellow'),
  weapon('Claw', '1d4', 2, 'red'),
  weapon('Bite', '2d6', 1, 'red'),
  {
    name: 'Soot',
    type: 'ability',
    system: { description: '<p>Blinds for [[/r 1d4]] rounds &ndash; see @UUID[a.b]{Smoke}.</p>' },
  },
]);
export const DUST_MITE = actor('Dust Mite', '0', [weapon('Nip', '', 1, 'red')]);

export const STYLES: readonly (readonly [style: string, text: string, figures: readonly string[]])[] = [
  [
    'one line, as Old-School Essentials has it',
    `SLATE CRAB
It hides among roof tiles.
AC 3 [16], HD 4+2**(20hp), Att 2 × pincer (1D6), 1 × spit (1d4 + itch), THAC0 15 [+4], MV
90’ (30’) / 30′ (10′) swim, SV D10 W11 P12 B13 S14 (4), ML 9AL C, XP 1,150, NA 1d3 (2d4), TT D
▶ Itch: It lasts a day.
{2d6} gutter pups
AC\u00a0–1 [20], HD\u00a01–1 (3hp), Att 1 × nip (1d2), ML 6 (8 in a pack)`,
    ['SLATE CRAB | 3 [16] | 4+2** | 2 × pincer (1d6), spit (1d4) | 9', 'gutter pups | -1 [20] | 1-1 | nip (1d2) | 6'],
  ],
  [
    'squeezed',
    `**Ox,Bell**: AC6[13],HD5*,2×horn(1d6)+kick(1d8)/bellow(1d4),THAC0 15[+4],MV90',F3,ML7(9herd),N,XP300,1d2/3d6,U; grazes
**Tollman**: AC7/5/4,HD½,wpn(1d6),THAC0 19[0],MV120',NH,ML6,L,XP5,1d4,None`,
    [
      'Ox,Bell | 6 [13] | 5* | 2 × horn (1d6), kick (1d8); or bellow (1d4) | 7',
      'Tollman | 7 [12] | 1/2 | weapon (1d6 or by weapon) | 6',
    ],
  ],
  [
    'Markdown tables',
    `# Heron

- **Wader:** Mud does not slow it.

## Iron Heron

Tall and rusty

| Armour Class | 4 [15] |
| --- | --- |
| Hit Dice     | 2\\* (9hp) |
| Attacks      | [2 × wing (1d2 + 1), 1 × [beak](/beak) (1d10)] or shriek |
| Morale       | 7 (11 at the nest) |

- **Wader:** See main entry.`,
    ['Iron Heron | 4 [15] | 2* | 2 × wing (1d2+1), beak (1d10); or shriek | 7'],
  ],
  [
    'a 1981 module',
    `Salt Ghasts (2) — AC 5, HD 3*, hp 14, 9, #AT 3, D 1-3/1-3/2-7, MV 60'(20'), Save F3, ML 10
7. 3-12 Wick Flies, AC 8, HD 1/2, #AT 1, D special, Mv 18"
Yard dogs: AC7; MV (50'); HD2+2; hp 10 each; #AT2; Dmg 1 each: ML 7
Odo (MU 3, AC 9, hp 7, #AT 1, D dagger, ML 6)
Beside the well stands a tired porter (AC 8, LVL 0, hp 2, #AT 1, D by weapon) with a poison vial.`,
    [
      'Salt Ghasts | 5 [14] | 3* | 2 × attack (1d3), second attack (1d6+1) | 10',
      'Wick Flies | 8 [11] | 1/2 | attack | null',
      'Yard dogs | 7 [12] | 2+2 | 2 × attack (1) | 7',
      'Odo | 9 [10] | 3 | dagger (1d4) | 6',
      'tired porter | 8 [11] | 1/2 | weapon (1d6 or by weapon) | null',
    ],
  ],
  [
    'a terse blog',
    `**peat newt** HD 2+2 AC 7 1W3/1d3/1d8 + *gulp* F1 MV 6 ML 8 XP 200; it gulps
**tin gnat** AC 2 HD 1 MV Fly 150' (50') 1d2 or *buzz* No. App 2-12 (4-24) T1 ML 5

Past the gate 2d4 **lamp
tenders** (HD 1 AC 9 Nil NM MV 12 ML 5) doze. **Carp**: HD3 AC6 1d6. **Raider**: HD 2 AC 14 flail d6.`,
    [
      'peat newt | 7 [12] | 2+2 | 2 × attack (1d3), second attack (1d8) | 8',
      'tin gnat | 2 [17] | 1 | attack (1d2); or buzz | 5',
      'lamp tenders | 9 [10] | 1 | None | 5',
      'Carp | 6 [13] | 3 | attack (1d6) | null',
      'Raider | 5 [14] | 2 | flail (1d6) | null',
    ],
  ],
  [
    'labelled lines',
    `Cairn Owl
No. Enc.: 1d2 (1d6)
Movement: 30’ (10’)
   Fly: 210’ (70’)
Armor Class 6
Hit Dice: 3 + 1
Attacks: 3 (2 talons, beak)
Damage: 1d4/1d4/1d8
Save As: Ftr-2
Morale: 8
Hoard Class: V

Mud Calf

|Armor Class: |7 |

|Hit Dice: |2 |

|Attacks: |2 claws/1 bite |

|Damage: |1-3/1-6 |

Tar Toad
Armor Class: 8      No. Appearing: 1-4 (2-8)
Hit Dice: 1+1       Save As: Fighter: 1
Attacks: 1 tongue   Morale: 6
Damage: 2-5         Alignment: Neutral`,
    [
      'Cairn Owl | 6 [13] | 3+1 | 2 × talon (1d4), beak (1d8) | 8',
      'Mud Calf | 7 [12] | 2 | 2 × claw (1d3), bite (1d6) | null',
      'Tar Toad | 8 [11] | 1+1 | tongue (1d4+1) | 6',
    ],
  ],
  [
    'Basic Fantasy',
    `Thorn Mare*
Armor Class: 17 (13)
Hit Dice: 10* (+9)
No. of Attacks: 2 hooves, 1 stinger or 1 trample
Damage: 1d4 + poison sting, 4d6 trample, 1d8 per hoof
Movement: 60' (10') Fly 80'
No. Appearing: 1, Wild 1d4, Lair 2d6
Save As: Fighter: 10 (as Hit Dice)
Morale: 6 to 9
XP:

It roams the hills.
@@
Coil
Armor Class: 14
Hit Dice: 1 Hit Point
No. of Attacks: 1 bite, 1 tail or 1 to 4 barbs, 1 tail
Damage: 1d4/round tail, 1 bite, 1d2 barb
Morale: N/A`,
    [
      'Thorn Mare | 3 [17] | 10* | 2 × hoof (1d8), stinger (1d4); or trample (4d6) | 6',
      'Coil | 6 [14] | 1 hp | bite (1), tail (1d4); or 1d4 × barb (1d2), tail (1d4) | null',
    ],
  ],
  [
    'Obsidian',
    `---
name: Sedge Sprite
tags:
  - monster
---

\`\`\`statblock
layout: BFRPG
ac: 7 [12]
hit_dice: 1+1*
stats: ["1+1*", "5", "7 [12]", "18 [+1]"]
attack: "2 claws/1 bite"
damage: "1d3/1d3/1d6"
moral: "7 (9)"
xp:
\`\`\`

It sings at dusk.

\`\`\`statblocks
name: Quarry Ram
ac: 5(14)
hit_dice: 4D8
jds: [10,11,12,13,14,(4)]
actions:
  - name: hoof
    desc: D20 to hit, 2 (1d4)
  - name: hoof
    desc: D20 to hit, 2 (1d4)
  - name: or butt
    desc: D20 to hit, 7 (2d6)
\`\`\``,
    [
      'Sedge Sprite | 7 [12] | 1+1* | 2 × claw (1d3), bite (1d6) | 7',
      'Quarry Ram | 5 [14] | 4 | 2 × hoof (1d4); or butt (2d6) | null',
    ],
  ],
  [
    'a spreadsheet',
    `Name|AC|HD|Move short|Move long|Attacks short|Attacks long|Morale
Flue Rat|7|1\\minus1|120|120' (40') \\slash{} 60' (20') swim|1d3|1 \\times bite (1d3)|5

Lock Eel|6|2|90|90'|2$\\times$1d4|2 $\\times$ bite (1d4)|8
Lock Eel|5|4|90|90'|1d10|1 $\\times$ bite (1d10)|9`,
    [
      'Flue Rat | 7 [12] | 1-1 | bite (1d3) | 5',
      'Lock Eel (2 HD) | 6 [13] | 2 | 2 × bite (1d4) | 8',
      'Lock Eel (4 HD) | 5 [14] | 4 | bite (1d10) | 9',
    ],
  ],
  [
    'a table with a column for each',
    `## Skink

| | Sand | Rock |
|---|---|---|
| Armor Class | 7 | 4 |
| Hit Dice | 1 | 3+3 |
| Attacks | 1 bite | 2 claws |
| Damage | 1d4 | 1d6/1d6 |`,
    ['Skink, Sand | 7 [12] | 1 | bite (1d4) | null', 'Skink, Rock | 4 [15] | 3+3 | 2 × claw (1d6) | null'],
  ],
];
