# yaml-language-server: $schema=../schema/pack.schema.json
id: saltmarch
name: The Saltmarch
description: A drowned coast of salt pans and sea caves.

options:
  deathAt: -5
  criticalHits: MAXIMUM_DAMAGE

monsters:
  - name: Tide Lurker
    description: A flat gray thing that waits in rock pools with its sting curled under it.
    armorClass: 6
    hitDice: 2+1*
    movement: { walk: 60, swim: 150 }
    attacks:
      - { name: pincer, count: 2, damage: 1d3 }
      - { name: sting, damage: 1d4 }
    morale: 8
    numberAppearing: { dungeon: 1d3, lair: 2d4 }
    treasure: C
    powers:
      - name: Numbing sting
        description: Whoever it stings saves against paralysis or cannot move for 1d4 rounds.
        traits:
          - kind: onHit
            with: sting
            effects:
              - kind: save
                against: paralysis
                failed: [{ kind: condition, condition: PARALYZED, lasts: 1d4 rounds }]
  - { name: Salt Mummy, basedOn: zombie, armorClass: 5, hitDice: 3 }
  - { id: kobold, morale: 8 }
  - 'Wrecker: AC 7 [12], HD 1, Att 1 × cudgel (1d6), MV 120’ (40’), ML 7'

equipment:
  - { name: Boat Hook, basedOn: spear, cost: 2, damage: 1d4 }
  - { name: Sack of Salt, cost: 5, weight: 100 }

magicItems:
  - { name: Gull’s Beak, basedOn: dagger, plus: 2 }
  - name: Potion of Brine
    description: It tastes of tears, and heals 2d4 hit points.
    powers:
      - name: Mend
        use: { target: SELF, effects: [{ kind: heal, dice: 2d4 }] }

spells:
  - { name: Salt Dart, basedOn: magic missile, description: A shard of salt that never misses., use: { reach: 60 } }

classes:
  - name: Beachcomber
    basedOn: THIEF
    description: A thief of the tide line, tougher and slower to learn than one of the town.
    hitDie: 6
    xp: [0, 1500, 3000, 6000, 12000]

tables:
  - name: Sea caves
    replaces: 1
    die: 1d6
    rows:
      - { from: 1, to: 3, monster: wrecker, number: 2d4 }
      - { from: 4, to: 5, monster: tide lurker, number: 1d2 }
      - { from: 6, to: 6, monster: salt mummy, number: 1 }
