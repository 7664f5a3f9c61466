export interface Example {
  readonly query: string;
  readonly variables?: string;
}

/** GraphiQL's opening tabs. Each takes its title from its operation's name. */
export const EXAMPLES: readonly Example[] = [
  {
    query: `# Ctrl-Enter runs. Ctrl-Space completes.
# The book at the left describes every field.
# If you need a key, put it under Headers:
#   { "Authorization": "Bearer YOUR-KEY" }
query Monster {
  monster(id: "owl bear") {
    id
    ruleset
    name
    armorClass
    hitDice { text }
    attacks { name count damage }
    morale
    xp
    description
  }
}
`,
  },
  {
    query: `# Aliases put both rulesets in one request.
query Undead {
  basic: monsters(undead: true) {
    items { name armorClass xp }
  }
  bx: monsters(undead: true, ruleset: BX) {
    items { name armorClass xp }
  }
}
`,
  },
  {
    query: `# Whatever rolls dice is a mutation.
# The same seed gives the same rolls.
mutation Dice {
  rollDice(
    input: {
      notation: "4d6kh3"
      repeat: 6
      seed: "crypt"
    }
  ) {
    summary
    result { totals }
    rolls { notation faces total }
  }
}
`,
  },
  {
    query: `# Keep "state", and send it back to fight,
# shop or gain a level.
mutation Character($class: CharacterClass) {
  rollCharacter(input: { class: $class }) {
    summary
    result {
      name
      hitPoints { max }
      armorClass
      equipment { name quantity }
      state
    }
  }
}
`,
    variables: '{ "class": "DWARF" }',
  },
  {
    query: `# A bot can post "discord" as it is.
mutation Hoard {
  generateHoard(
    input: { monster: "red dragon" }
  ) {
    result {
      totalValue
      magicItems { name cursed }
    }
    discord
  }
}
`,
  },
  {
    query: `# Will this kill my party?
mutation Fight {
  simulateBattle(
    input: {
      trials: 1000
      sides: [
        {
          combatants: [
            { class: FIGHTER, count: 3 }
          ]
        }
        { combatants: [{ monster: "ogre" }] }
      ]
    }
  ) {
    summary
    result {
      sides { name winChance anyDeathChance }
    }
  }
}
`,
  },
  {
    query: `# The links draw this same dungeon.
mutation Dungeon {
  generateDungeon(
    input: { rooms: 6, setting: CRYPT }
  ) {
    result {
      name
      hook
      floors {
        links { svg uvtt }
        rooms {
          number
          contents
          monsters { name count }
        }
      }
    }
  }
}
`,
  },
];
