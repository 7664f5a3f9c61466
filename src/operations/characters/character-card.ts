import { capitalized, counted, grouped, signed, spoken } from '../../core/words';
import type { Block, Card, Fact, View } from '../../formats/card';
import { printMovement } from '../../formats/stat-block';
import { printSkill, printSkillName } from '../../rules/characters/class';
import {
  armorClassFact,
  printArmorClass,
  shownArmorClass,
  shownThac0,
  thac0Fact,
  thac0Heading,
} from '../../rules/model/armor-words';
import { ABILITIES, SAVES, type Abilities } from '../../rules/model/basics';
import type { RulesContext } from '../../rules/model/context';
import type { Options } from '../../rules/model/options';
import { printCoins } from '../../rules/treasure/coins';
import { printValuables } from '../../rules/treasure/valuables';
import { itemLine } from '../common/item';
import type { Character } from './character-shape';

export function abilitiesBlock(abilities: Abilities, modifiers: Abilities): Block {
  const cell = (score: number, modifier: number): string =>
    modifier === 0 ? String(score) : `${score} (${signed(modifier)})`;
  return {
    columns: ABILITIES.map((ability) => ability.slice(0, 3).toUpperCase()),
    rows: [ABILITIES.map((ability) => cell(abilities[ability], modifiers[ability]))],
  };
}

function rankText({ level, className, alignment }: Character): string {
  return `${capitalized(spoken(alignment))} level ${level} ${className.toLowerCase()}`;
}

function hitPointsText({ hitPoints: { current, max } }: Character): string {
  return current === max ? String(max) : `${current} of ${max}`;
}

/** `Brannoc, Lawful level 1 dwarf: AC 4, 7 hp`. Players are not told the hit points of those they meet. */
export function characterLine(character: Character, options: Options, withHitPoints = true): string {
  const standing = withHitPoints ? `, ${hitPointsText(character)} hp` : '';
  const health = character.dead ? ', dead' : character.dying ? ', dying' : standing;
  return `${character.name}, ${rankText(character)}: ${printArmorClass(options, character.armorClass)}${health}`;
}

function vitalFacts(character: Character, options: Options): Fact[] {
  const { xp, nextLevelXp, xpBonusPercent, retainer, conditions } = character;
  const next = nextLevelXp === null ? '' : ` of ${grouped(nextLevelXp)}`;
  const health = `${character.dying ? 'Dying, ' : ''}${hitPointsText(character)} (${character.hitDice})`;
  const facts: Fact[] = [
    ['Hit points', character.dead ? 'Dead' : health],
    armorClassFact(options, character.armorClass),
    thac0Fact(options, character.thac0),
    ['Movement', printMovement({ walk: character.movement })],
    ['Experience', `${grouped(xp)}${next}${xpBonusPercent === 0 ? '' : ` (${signed(xpBonusPercent)}%)`}`],
    ['Languages', `${character.languages.join(', ')}. ${character.literacy}.`],
  ];
  if (retainer !== null)
    facts.push(['Retainer', `Serves ${retainer.employerName ?? retainer.employer}, morale ${retainer.morale}`]);
  if (conditions.length > 0) facts.push(['Conditions', conditions.join(', ')]);
  return facts;
}

function rateText(perRound: number): string {
  if (perRound === 1) return '';
  return Number.isInteger(perRound) ? `, ${perRound} a round` : `, ${perRound * 2} in two rounds`;
}

function attackRows({ attacks, equipment }: Character, view: View): string[][] {
  const rows = attacks.map(({ itemKey, name, perRound, hitBonus, damage, ranges, thrown }) => {
    const item = equipment.find(({ key }) => key === itemKey);
    const reach = ranges === null ? 'melee' : `${ranges.short}/${ranges.medium}/${ranges.long} ft`;
    const manner = thrown ? ', thrown' : rateText(perRound);
    if (view === 'PLAYER' && item?.identified === false) return [item.apparentName + manner, '?', '?', reach];
    return [name + manner, signed(hitBonus), damage, reach];
  });
  return [...new Map(rows.map((row) => [row.join(), row])).values()];
}

export function spellFacts({ spellSlots, spells, spellBook }: Character): Fact[] {
  const prepared = spellSlots.map((slots, index): Fact => {
    const names = spells
      .filter(({ level }) => level === index + 1)
      .map(({ name, cast }) => (cast ? `${name} (cast)` : name));
    return [
      `Level ${index + 1}`,
      [...names, ...(names.length < slots ? [`${slots - names.length} free`] : [])].join(', '),
    ];
  });
  return spellBook.length === 0
    ? prepared
    : [...prepared, ['Spell book', spellBook.map(({ name }) => name).join(', ')]];
}

export function gearFacts({ equipment, containers, state, load, slots }: Character, view: View): Fact[] {
  const names = (wanted: (item: Character['equipment'][number]) => boolean): string[] =>
    equipment.filter(wanted).map((item) => itemLine(view, item));
  const filled = containers.filter((container) => container.load > 0);
  const packed = filled.map(({ key, load: held, coins, movement }): Fact => {
    const contents = [...names((item) => item.container === key), ...(coins === 0 ? [] : [counted(coins, 'coin')])];
    const pace = movement === null ? '' : `, movement ${printMovement({ walk: movement })}`;
    return [`${movement === null ? 'In' : 'On'} ${key}`, `${contents.join(', ')}: ${grouped(held)} cn${pace}`];
  });
  const facts: Fact[] = [
    ['In use', names((item) => item.equipped).join(', ')],
    ['Carried', names((item) => !item.equipped && !filled.some(({ key }) => key === item.container)).join(', ')],
    ...packed,
    ['Coins', printCoins(state.coins)],
    ['Valuables', printValuables([...state.gems, ...state.jewelry]).join('; ')],
    slots === null
      ? ['Load', `${grouped(load)} cn`]
      : ['Slots', `${grouped(slots.used)} of ${slots.limit}, slowed past ${slots.unburdened}`],
  ];
  return facts.filter(([, value]) => value !== '');
}

export function characterCard(character: Character, view: View, { options }: RulesContext): Card {
  const { abilities, modifiers, saves, skills, powers, title, provisional } = character;
  const wisdom = modifiers.wisdom === 0 ? '' : ` (${signed(modifiers.wisdom)} against magic)`;
  return {
    title: character.name,
    subtitle: `${title}${provisional ? ', pending a duel' : ''}: ${rankText(character)}`,
    blocks: [
      abilitiesBlock(abilities, modifiers),
      { facts: vitalFacts(character, options) },
      {
        heading: `Saving throws${wisdom}`,
        columns: SAVES.map(capitalized),
        rows: [SAVES.map((save) => String(saves[save]))],
      },
      { heading: 'Attacks', columns: ['Weapon', 'To hit', 'Damage', 'Range'], rows: attackRows(character, view) },
      { heading: 'Spells', facts: spellFacts(character) },
      { heading: 'Skills', text: skills.map((skill) => `${printSkillName(skill)} ${printSkill(skill)}`).join(', ') },
      { heading: 'Powers', facts: powers.map(({ name, description }) => [name, description]) },
      { heading: 'Equipment', facts: gearFacts(character, view) },
      { heading: 'Notes', text: character.notes ?? '' },
      { heading: 'Warnings', items: character.warnings },
    ],
  };
}

/** Several characters, a row to each. */
export function rosterBlock(characters: readonly Character[], options: Options): Block {
  return {
    columns: ['Name', 'Class', 'Level', 'AC', 'HP', thac0Heading(options), 'Move'],
    rows: characters.map((each) =>
      [
        each.name,
        each.className.toLowerCase(),
        each.level,
        shownArmorClass(options, each.armorClass),
        hitPointsText(each),
        shownThac0(options, each.thac0),
        each.movement,
      ].map(String),
    ),
  };
}
