import { capitalized, grouped, signed } from '../../../core/words';
import type { Fact } from '../../../formats/card';
import { h, type Child } from '../dom';
import type { KeptCharacter } from '../kept/characters';
import { readCard } from '../read-card';
import { diceLog, factList, heading, section, sections } from './card';

const ABILITIES = ['strength', 'intelligence', 'wisdom', 'dexterity', 'constitution', 'charisma'] as const;
const SAVES = ['death', 'wands', 'paralysis', 'breath', 'spells'] as const;
type Scores = Readonly<Record<(typeof ABILITIES)[number], number>>;

export interface Character extends KeptCharacter {
  readonly abilities: Scores;
  readonly modifiers: Scores;
  readonly saves: Readonly<Record<(typeof SAVES)[number], number>>;
  readonly hitPoints: { readonly max: number };
  readonly hitDice: string;
  readonly armorClass: number;
  readonly ascendingArmorClass: number;
  readonly thac0: number;
  readonly attackBonus: number;
  readonly movement: number;
  readonly movementPerRound: number;
}

export const SHEET_FIELDS = [
  '  name className level state',
  `  abilities { ${ABILITIES.join(' ')} }`,
  `  modifiers { ${ABILITIES.join(' ')} }`,
  `  saves { ${SAVES.join(' ')} }`,
  '  hitPoints { max } hitDice armorClass ascendingArmorClass',
  '  thac0 attackBonus movement movementPerRound',
];
/** The card's facts that the sheet has boxes for. */
const BOXED = ['Hit points', 'Armor class', 'THAC0', 'Movement'];

function box(label: string, figure: number | string, note = '', shape?: string): HTMLElement {
  const values = [h('dd', { class: 'box' }, figure), note !== '' && h('dd', { class: 'note' }, note)];
  return h('div', { class: shape }, h('dt', {}, label), ...values);
}

function scores({ abilities, modifiers }: Character): HTMLElement {
  const boxes = ABILITIES.map((ability) =>
    box(capitalized(ability), abilities[ability], modifiers[ability] === 0 ? '' : signed(modifiers[ability])),
  );
  return h('dl', { class: 'scores' }, ...boxes);
}

function vitals(character: Character): HTMLElement {
  return h(
    'dl',
    { class: 'boxes' },
    box('Armor class', character.armorClass, `${character.ascendingArmorClass} ascending`, 'shield'),
    box('Hit points', character.hitPoints.max, character.hitDice),
    box('THAC0', character.thac0, `${signed(character.attackBonus)} to hit`),
    box('Move', `${grouped(character.movement)}′`, `${character.movementPerRound}′ a round`),
  );
}

/** `omitted` are the headings of whatever is shown elsewhere. */
export function sheetParts(markdown: string, result: Character, omitted: readonly string[] = []): Child[] {
  const card = readCard(markdown);
  const savesAt = card.blocks.findIndex((block) => block.heading?.startsWith('Saving throws'));
  const facts = card.blocks
    .slice(0, savesAt)
    .flatMap((block): readonly Fact[] => ('facts' in block ? block.facts : []));
  const saves = SAVES.map((save) => box(capitalized(save), result.saves[save]));
  const top = h(
    'div',
    { class: 'sheet-top' },
    section('Abilities', scores(result)),
    h(
      'div',
      {},
      section('In a fight', vitals(result)),
      section(card.blocks[savesAt]?.heading, h('dl', { class: 'boxes round' }, ...saves)),
    ),
  );
  const unboxed = factList(
    facts.filter(([label]) => !BOXED.includes(label)),
    'entries',
  );
  const rest = card.blocks.slice(savesAt + 1).filter((block) => !omitted.includes(block.heading ?? ''));
  return [heading(card), top, unboxed, ...sections(rest), diceLog(card)];
}
