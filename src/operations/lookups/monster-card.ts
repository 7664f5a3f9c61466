import { capitalized, grouped, listed, spoken } from '../../core/words';
import type { Card, Fact, View } from '../../formats/card';
import { armorClassFact, thac0Fact } from '../../rules/model/armor-words';
import type { RulesContext } from '../../rules/model/context';
import type { Parsed } from '../define';
import type { monsterShape } from './monster-type';

type MonsterView = Parsed<typeof monsterShape>;

function dragonFacts({ dragon, spellSlots }: MonsterView): Fact[] {
  const spells: Fact[] = spellSlots.length > 0 ? [['Spells by level', spellSlots.join(' / ')]] : [];
  return dragon ? [['Talks', `${dragon.talksPercent}%`], ['Asleep', `${dragon.asleepPercent}%`], ...spells] : spells;
}

export function monsterCard(monster: MonsterView, _view: View, { options }: RulesContext): Card {
  const { armorClass, saves, numberAppearing, borrowed } = monster;
  const alignment = listed(monster.alignments.map(spoken), 'or');
  const facts: Fact[] = [
    armorClassFact(options, armorClass),
    ['Hit Dice', monster.hitDice.text],
    thac0Fact(options, monster.thac0),
    ['Attacks', monster.attacksText],
    ['Move', monster.movement.text],
    [
      'Saves',
      `D${saves.death} W${saves.wands} P${saves.paralysis} B${saves.breath} S${saves.spells} (${monster.saveAs})`,
    ],
    ['Morale', monster.morale ?? 'None'],
    ['Number', `${numberAppearing.dungeon} (${numberAppearing.lair})`],
    ['Treasure', monster.treasure.text],
    ['XP', grouped(monster.xp)],
    ...dragonFacts(monster),
  ];
  const fromElsewhere = borrowed.map((field) => field.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`));
  return {
    title: monster.name,
    subtitle: `${capitalized(spoken(monster.size))}, ${alignment}${monster.undead ? ', undead' : ''}`,
    blocks: [
      { text: monster.description },
      { facts },
      { heading: 'Abilities', items: monster.abilities.map(({ name, description }) => `${name}: ${description}`) },
      { heading: 'Leaders and guards', items: monster.company },
      { heading: 'From the supplement', text: capitalized(listed(monster.fromSupplement)) },
      { heading: 'Not from the supplement', text: capitalized(listed(fromElsewhere)) },
    ],
    footer: [monster.ruleset, monster.supplement].filter(Boolean).join(' + '),
  };
}
