/** Monster actors of Foundry's `ose` system. */
import { withoutFalse } from '../../../core/lists';
import { quoted } from '../../../core/words';
import { ALWAYS_HIT_NOTE, NO_HIT_ROLL_NOTE, ROUTINE_COLORS } from '../../../formats/foundry/monster';
import { plainText } from '../../markdown';
import { LONGEST_VALUE, MOST_NOTES, type Block, type Fields, type Note, type PrintedAttack } from '../block';
import { normalized, trimmed } from '../text';
import { fieldsOf, listOf, textAt } from './json';

const SAVES = ['death', 'wand', 'paralysis', 'breath', 'spell'];
const GEAR = ['armor', 'item', 'container'];
const ITEM_TYPES = ['weapon', 'ability', 'spell', ...GEAR];
const ATTACK_FLAG = 'flags.tenfoot.attack';
const LINK = /@\w{1,20}\[[^[\]]{0,200}\](?:\{([^{}]{0,200})\})?/g;
const INLINE_ROLL = /\[\[(?:\/\w{1,9} )?([^[\]]{0,100})\]\](?:\{([^{}]{1,100})\})?/g;

/** Rich text is HTML, in which Markdown's marks mean nothing. */
function proseOf(html: string): string {
  const text = html.replace(LINK, '$1').replace(INLINE_ROLL, (_roll, dice: string, label?: string) => label ?? dice);
  return normalized(plainText(text.replace(/[*_`\\]/g, '\\$&')));
}

/** Older versions keep under `data` what is now under `system`. */
function systemOf(document: unknown): unknown {
  const { system, data } = fieldsOf(document);
  return system ?? data;
}

function valueAt(document: unknown, path: string): string {
  return trimmed(normalized(textAt(document, path).slice(0, LONGEST_VALUE)));
}

function typeOf(document: unknown): string {
  return valueAt(document, 'type').toLowerCase();
}

/** Our own export marks the abilities that are attacks with no hit roll. */
function isAttack(item: unknown): boolean {
  return typeOf(item) === 'weapon' || (typeOf(item) === 'ability' && valueAt(item, `${ATTACK_FLAG}.name`) !== '');
}

/** An ability's formula may read its actor, and is then no dice. */
function damageOf(item: unknown): string {
  if (typeOf(item) === 'weapon') return valueAt(systemOf(item), 'damage');
  const roll = valueAt(systemOf(item), 'roll');
  return /^\d/.test(roll) ? roll : '0';
}

function attackOf(item: unknown): PrintedAttack {
  const system = systemOf(item);
  const title = valueAt(item, `${ATTACK_FLAG}.name`) || valueAt(item, 'name');
  const [, name = '', effect = ''] = /^([^(]*)(.*)$/.exec(title.toLowerCase()) ?? [];
  const rolledCount = /^(\d+d\d+) a round\./.exec(proseOf(textAt(system, 'description').slice(0, 40)))?.[1];
  const [short = 0, medium = 0, long = 0] = ['short', 'medium', 'long'].map((end) =>
    Number(textAt(system, `range.${end}`)),
  );
  const { missile, melee } = fieldsOf(system);
  const isMissile =
    missile === true &&
    melee !== true &&
    [short, medium, long].every((feet) => Number.isInteger(feet) && feet > 0 && feet < 10_000);
  return {
    name: name.trim() || undefined,
    count:
      rolledCount ??
      String(Number.parseInt(textAt(system, 'counter.max') || textAt(item, `${ATTACK_FLAG}.count`)) || 1),
    damage: `${damageOf(item)} ${effect}`.trim(),
    range: isMissile ? (short === long ? long : [short, medium, long]) : undefined,
  };
}

/** Attacks of one color are one routine. The usual one is red, or else the first that does damage. */
function routinesOf(weapons: readonly unknown[]): PrintedAttack[][] {
  const colorOf = (weapon: unknown): string => valueAt(systemOf(weapon), 'pattern').toLowerCase();
  const colors = [...new Set(weapons.map(colorOf))];
  const harmful = weapons.find((weapon) => /[1-9]/.test(damageOf(weapon)));
  const usual = colors.find((color) => color === ROUTINE_COLORS[0]) ?? colorOf(harmful);
  const ordered = colors.toSorted((a, b) => Number(b === usual) - Number(a === usual));
  return ordered.map((color) => weapons.filter((weapon) => colorOf(weapon) === color).map(attackOf));
}

function notesOf(items: readonly unknown[], biography: string): Note[] {
  const named = (...types: string[]): Note[] =>
    items
      .filter((item) => types.includes(typeOf(item)))
      .map((item) => ({
        label: valueAt(item, 'name') || 'Ability',
        text: proseOf(textAt(systemOf(item), 'description')),
      }));
  const abilities = named('ability').filter(({ text }) => !text.endsWith(NO_HIT_ROLL_NOTE));
  const isNew = ({ text }: Note): boolean =>
    !/^(?:melee|missile|\d+d\d+ a round\.)?$/i.test(text) && !abilities.some((each) => each.text === text);
  const lists = Object.entries({ Spells: named('spell'), Carries: named(...GEAR) });
  return [
    { text: biography },
    ...abilities,
    ...named('weapon').filter(isNew),
    ...lists.flatMap(([label, notes]) =>
      notes.length === 0 ? [] : { label, text: notes.map((note) => note.label).join(', ') },
    ),
  ];
}

function fieldsOfActor(actor: unknown, biography: string): Fields {
  const system = systemOf(actor);
  const value = (path: string): string => valueAt(system, path);
  const dice = value('hp.hd')
    .replace(/^[01]$/, '1 hp')
    .replace(/^[2-4]$/, (figure) => (figure === value('hp.max') ? `${figure} hp` : figure));
  const specials = Math.min(9, Math.max(0, Number.parseInt(value('details.specialAbilities')) || 0));
  const [dungeon, lair] = [value('details.appearing.d'), value('details.appearing.w')];
  const treasure = value('details.treasure.type') || proseOf(value('details.treasure.table'));
  return {
    name: trimmed(valueAt(actor, 'name'), '*'),
    armorClass: biography.includes(ALWAYS_HIT_NOTE) ? 'Always hit' : value('ac.value'),
    ascendingArmorClass: value('aac.value'),
    hitDice: dice === '' ? '' : dice + '*'.repeat(specials),
    thac0: value('thac0.value'),
    movement: value('details.movement') || (value('movement.base') && `${value('movement.base')}'`),
    saves: SAVES.some((save) => Number(value(`saves.${save}.value`)) > 0)
      ? SAVES.map((save) => value(`saves.${save}.value`)).join('/')
      : '',
    morale: valueAt(actor, 'flags.tenfoot.morale') || value('details.morale'),
    alignment: value('details.alignment'),
    xp: value('details.xp'),
    numberAppearing: dungeon === '' && lair === '' ? '' : `${dungeon || 0} (${lair || 0})`,
    treasure: treasure === '' && value('details.treasure.table') === '' ? 'None' : treasure,
  };
}

export function actorBlock(actor: unknown, line: number): Block {
  const biography = proseOf(textAt(systemOf(actor), 'details.biography'));
  const fields = fieldsOfActor(actor, biography);
  const block = { line, fields, labels: ['attacks'], notes: [], warnings: [] };
  const type = typeOf(actor);
  if (type !== 'monster' || fieldsOf(systemOf(actor))['hp'] === undefined) {
    const what = type === '' || type === 'monster' ? 'It' : `Its type is ${quoted(type)}, so it`;
    const way = type === 'character' ? 'Send a character to importCharacter.' : 'Export a monster from there.';
    return { ...block, fault: `${what} is no monster of Foundry's ose system. ${way}` };
  }
  const all = listOf(fieldsOf(actor)['items']);
  const items = all.slice(0, MOST_NOTES);
  const routines = routinesOf(items.filter(isAttack));
  const warnings = withoutFalse([
    all.length > items.length && `Only the first ${MOST_NOTES} of its items were read.`,
    items.some((item) => typeof item === 'string') &&
      'Its attacks and abilities are stored apart from it. Export the actor to get them.',
    items.some((item) => typeof item !== 'string' && !ITEM_TYPES.includes(typeOf(item))) &&
      'Its items of unknown types were not read.',
    fields.treasure === '' && 'Its treasure is a link to a table, which names no type.',
  ]);
  return { ...block, notes: notesOf(items, biography.replace(ALWAYS_HIT_NOTE, '').trim()), routines, warnings };
}
