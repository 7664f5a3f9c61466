import { z } from 'zod';
import { counted, grouped, listed, signed } from '../../core/words';
import type { Card } from '../../formats/card';
import type { Award } from '../../rules/campaign/award';
import { maxHitPoints } from '../../rules/characters/statistics';
import type { Ruleset } from '../../rules/model/ruleset';
import { printGold, toGold } from '../../rules/treasure/coins';
import { CharacterType } from '../characters/character';
import { objectType } from '../define';
import { notesField } from './fields';

const AwardType = objectType('Award', 'What one character got from an adventure.', {
  key: z.string().describe('The character’s key.'),
  name: z.string().describe('Its name.'),
  monsterXp: z.number().describe('Its share for foes, and any XP of its own.'),
  treasureXp: z.number().describe('One point for each whole gp of its treasure.'),
  withheld: z.number().describe('The half of those two that a retainer does not keep under BX.'),
  adjustment: z.number().describe('What its prime requisites added, or with a minus took away.'),
  lost: z.number().describe('What went past the cap of one level an adventure.'),
  gained: z.int().describe('What its XP rose by in the end.'),
  levelGained: z.boolean().describe('Whether it rose a level.'),
  hitPointsGained: z.int().describe('What that level added to its hit points.'),
  spellsLearned: z.array(z.string()).describe('The names of the spells that its master added to its book.'),
  donated: z.number().describe('The gp that a monk gave away.'),
});
export function awardView(
  ruleset: Ruleset,
  { character, before, donated, ...figures }: Award,
): z.output<typeof AwardType> {
  const learned = character.spellBook.filter((id) => !before.spellBook.includes(id));
  return {
    key: before.key,
    name: before.name,
    ...figures,
    gained: character.xp - before.xp,
    levelGained: character.level > before.level,
    hitPointsGained: maxHitPoints(character) - maxHitPoints(before),
    spellsLearned: learned.map((id) => ruleset.spells.get(id).name),
    donated: toGold(donated),
  };
}

export const ExperienceType = objectType('ExperienceAward', 'A party after an adventure’s experience.', {
  characters: z.array(CharacterType).describe('The characters afterward, in the order sent.'),
  awards: z.array(AwardType).describe('What each got, in the same order.'),
  monsterXp: z.number().describe('The XP for foes, with `xp`, before it was shared.'),
  treasureValue: z.number().describe('The gp of treasure that was shared.'),
  shares: z.int().describe('How many ways both were shared.'),
  notes: notesField,
});
type Experience = z.output<typeof ExperienceType>;

function headline({ monsterXp, treasureValue, shares }: Experience): string {
  return `${grouped(monsterXp)} XP for foes and ${printGold(treasureValue)} of treasure, in ${counted(shares, 'share')}`;
}

function news({ characters, awards, notes }: Experience): string[] {
  const changes = characters.flatMap(({ name, level, title, provisional }, index) => {
    const { levelGained, hitPointsGained = 0, spellsLearned = [], withheld = 0, donated = 0 } = awards[index] ?? {};
    const gains = [
      withheld > 0 && `forgoes ${grouped(withheld)} XP as a retainer`,
      levelGained && `reaches level ${level} (${title})`,
      hitPointsGained > 0 && `gains ${counted(hitPointsGained, 'hit point')}`,
      spellsLearned.length > 0 && `learns ${listed(spellsLearned)}`,
      provisional && 'must win a duel to keep the level',
      donated > 0 && `gives away ${printGold(donated)}`,
    ].filter((gain) => typeof gain === 'string');
    return gains.length === 0 ? [] : `${name} ${listed(gains)}.`;
  });
  return [...changes, ...notes];
}

export function awardSummary(experience: Experience): string {
  const gains = experience.awards.map(({ name, gained }) => `${name} ${grouped(gained)}`);
  return [`XP earned: ${gains.join(', ')}.`, ...news(experience)].join(' ');
}

export function awardCard(experience: Experience): Card {
  const rows = experience.characters.map(({ name, dead, xp, nextLevelXp }, index) => {
    const { monsterXp = 0, treasureXp = 0, adjustment = 0, lost = 0 } = experience.awards[index] ?? {};
    const next = nextLevelXp === null ? '-' : grouped(nextLevelXp);
    const who = dead ? `${name} (dead)` : name;
    return [who, grouped(monsterXp), grouped(treasureXp), signed(adjustment), grouped(lost), grouped(xp), next];
  });
  return {
    title: 'Experience',
    subtitle: headline(experience),
    blocks: [
      { columns: ['Name', 'Foes', 'Treasure', 'Bonus', 'Lost', 'XP now', 'Next level'], rows },
      { items: news(experience) },
    ],
  };
}
