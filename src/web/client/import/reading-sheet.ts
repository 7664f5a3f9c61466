import { counted, grouped, listed } from '../../../core/words';
import { h, onceButton, type Child } from '../dom';
import { keepCharacter, keptCharacters, type KeptCharacter } from '../kept/characters';
import { displacedBy, identityOf, keptPack, LISTS, withRecords, type List, type Pack } from '../kept/pack';
import { folded, heading } from '../views/card';
import { linkRow } from '../views/links';
import type { Keeper } from './keeper';
import { warningList, type Found, type Reading } from './reading';

/** A whole bestiary may be read, but is not all drawn. */
const MOST_SHOWN = 100;

function keepButton(id: string, label: string, isKept: boolean, keep: () => void, name?: string): HTMLElement {
  const text = isKept ? 'Kept' : label;
  return onceButton(text, () => isKept || keep(), {
    id,
    'aria-disabled': isKept && 'true',
    'aria-label': name && `${text}: ${name}`,
  });
}

function recordsButton(id: string, list: List, found: readonly Found[], pack: Pack, keeper: Keeper): HTMLElement {
  const records = found.map(({ record }) => record);
  const [one, many] = LISTS[list];
  const name = found.length === 1 ? found[0]?.name : undefined;
  const keep = (): void =>
    keeper.changePack((now) => {
      const displaced = displacedBy(now, list, records);
      const loss = displaced.length > 0 ? `, in place of the ${listed(displaced)} that you had` : '';
      return [withRecords(now, list, records), `Kept ${name ?? counted(records.length, one, many)}${loss}.`];
    });
  const own = new Set(pack[list]?.map(identityOf));
  const replaces = displacedBy(pack, list, records).length > 0;
  const isKept = !replaces && records.every((record) => own.has(identityOf(record)));
  const label = name === undefined ? `Keep all ${grouped(records.length)}` : replaces ? 'Replace yours' : 'Keep';
  return keepButton(id, label, isKept, keep, name);
}

function recordParts(list: List, found: readonly Found[], keeper: Keeper): Child[] {
  const pack = keptPack();
  const entries = found
    .slice(0, MOST_SHOWN)
    .map((each, index) =>
      h(
        'section',
        { class: 'found' },
        h('header', {}, h('h3', {}, each.name), recordsButton(`keep-${index}`, list, [each], pack, keeper)),
        each.draw(),
        warningList(each.warnings),
        folded('All that was read', h('pre', {}, JSON.stringify(each.record, null, 2))),
      ),
    );
  const rest = found.slice(MOST_SHOWN);
  const restWarnings = rest.flatMap(({ name, warnings }) => warnings.map((warning) => `${name}: ${warning}`));
  return [
    found.length > 1 && linkRow(recordsButton('keep-all', list, found, pack, keeper)),
    ...entries,
    rest.length > 0 &&
      folded(
        `${grouped(rest.length)} more`,
        h('p', {}, rest.map(({ name }) => name).join(', ')),
        warningList(restWarnings),
      ),
  ];
}

function characterButton(character: KeptCharacter, keeper: Keeper): HTMLElement {
  const { name, state } = character;
  const namesake = keptCharacters().find((each) => each.name === name);
  const isKept = JSON.stringify(namesake?.state) === JSON.stringify({ ...state, packs: undefined });
  const keep = (): void => keeper.changeCharacters(() => keepCharacter(character), `Kept ${name}, for Play and Fight.`);
  return keepButton('keep-character', namesake ? 'Replace yours' : 'Keep', isKept, keep, name);
}

export function readingSheet(reading: Reading, keeper: Keeper): HTMLElement {
  const warnings = warningList(reading.warnings);
  if ('found' in reading) {
    const header = heading({ title: reading.title, subtitle: 'Look it over, then keep it in your pack' });
    return h(
      'article',
      { class: 'sheet reading' },
      header,
      warnings,
      ...recordParts(reading.list, reading.found, keeper),
    );
  }
  const [header, ...rest] = reading.sheet;
  return h(
    'article',
    { class: 'sheet reading' },
    header,
    warnings,
    linkRow(characterButton(reading.character, keeper)),
    ...rest,
  );
}
