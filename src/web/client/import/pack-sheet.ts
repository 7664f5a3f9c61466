import { isRecord } from '../../../core/is-record';
import { capitalized, listed, slug } from '../../../core/words';
import { elsewhere, textAt } from '../address';
import { button, h, onceButton, type Child } from '../dom';
import { checkField } from '../fields';
import { fileButton, saveJson, textOf } from '../files';
import { calling, keepCharacters, keptCharacters, type KeptCharacter } from '../kept/characters';
import * as packs from '../kept/pack';
import { parsed } from '../kept/storage';
import { rulesetName } from '../rules';
import { heading, section } from '../views/card';
import { link, linkRow } from '../views/links';
import { problemText, refusalFor, type Keeper } from './keeper';
import { warningList } from './reading';
import { placeField, roller } from './table-tools';

const EMPTY =
  'What you keep is used by the Bestiary, Hoard, Fight, Dungeon and Play. It stays in this browser, and the file that you download works with the API too.';

const A_GAME = 'is a game, not a pack: open it under Play.';
/** The page's other files, by their `kind`. */
const NOT_PACKS = new Map<unknown, string>([
  ['CHARACTER', 'is a character, not a pack: choose “A character sheet” and then “Open a file”.'],
  ['SAVED_GAME', A_GAME],
  ['GAME', A_GAME],
]);

function removeButton(name: string, remove: () => void): HTMLElement {
  return onceButton('Remove', remove, { class: 'plain danger', 'aria-label': `Remove ${name}` });
}

function recordLine(list: packs.List, record: packs.PackRecord, index: number, keeper: Keeper): HTMLElement {
  const name = packs.nameOf(record);
  const remove = removeButton(name, () =>
    keeper.changePack((pack) => [packs.withoutRecord(pack, list, record), `Removed ${name}.`]),
  );
  if (list === 'tables') {
    const { button: roll, output } = roller(record, keeper);
    return h('li', {}, h('b', {}, name), linkRow(roll, remove), placeField(record, `place-${index}`, keeper), output);
  }
  const monster = packs.referenceTo(record);
  const onward =
    list === 'monsters' && !packs.isPackSetAside()
      ? [
          link('Look up', elsewhere(keeper.address, 'bestiary', { monster }), { 'aria-label': `Look up ${name}` }),
          link('Fight', elsewhere(keeper.address, 'fight', { monster, count: '1' }), { 'aria-label': `Fight ${name}` }),
        ]
      : [];
  return h('li', {}, h('b', {}, name), linkRow(...onward, remove));
}

function characterLine(character: KeptCharacter, keeper: Keeper): HTMLElement {
  const { name, state } = character;
  const remove = (): void => keepCharacters(keptCharacters().filter((each) => each.name !== name));
  const download = (): void => saveJson(`${slug(name) || 'character'}.json`, state);
  return h(
    'li',
    {},
    h('div', {}, h('b', {}, name), ' ', h('small', {}, `${calling(character)} · ${rulesetName(state.ruleset)}`)),
    linkRow(
      button('Download', download, { class: 'plain download', 'aria-label': `Download ${name}` }),
      removeButton(name, () => keeper.changeCharacters(remove, `Removed ${name}.`)),
    ),
  );
}

function shelf(title: string, lines: readonly HTMLElement[]): Child {
  return lines.length > 0 && section(title, h('ul', { class: 'shelf' }, ...lines));
}

/** A file is added to the pack, so that opening one loses nothing unsaid. */
function openPack(file: File, keeper: Keeper): void {
  keeper.changePack(async (own) => {
    const text = await textOf(file);
    const json = parsed(text);
    const other = isRecord(json) && NOT_PACKS.get(json.kind);
    if (other) throw refusalFor([{ path: '', message: `${file.name} ${other}` }]);
    const { pack, problems, warnings } = await keeper.check(text);
    if (pack === null) throw refusalFor([{ path: '', message: `${file.name} cannot be used as a pack.` }, ...problems]);
    const displaced = packs.LIST_NAMES.flatMap((list) => packs.displacedBy(own, list, pack[list] ?? []));
    const outcome = [
      `Opened ${file.name}, with ${packs.contentsOf(pack) || 'nothing in it'}.`,
      ...(displaced.length > 0 ? [`It takes the place of your ${listed(displaced)}.`] : []),
      ...warnings.map((warning) => problemText(warning, pack)),
    ];
    return [packs.merged(own, pack), outcome.join(' ')];
  });
}

function useField(redraw: () => void): HTMLElement {
  const field = checkField('Use it in the other tools', { id: 'use-pack', checked: !packs.isPackSetAside() });
  field.addEventListener('change', () => {
    packs.setPackAside(!packs.isPackSetAside());
    redraw();
  });
  return field;
}

export function packSheet(keeper: Keeper, redraw: () => void): HTMLElement {
  const pack = packs.keptPack();
  const contents = packs.contentsOf(pack);
  const isFilled = contents !== '';
  const rules = rulesetName(textAt(keeper.address, 'ruleset') ?? 'these rules');
  const faults = keeper.problems.map((problem) => `Under ${rules}, ${problemText(problem, pack)}`);
  const empty = (): void => keeper.changePack(() => [packs.EMPTY_PACK, `Removed ${contents}.`]);
  return h(
    'article',
    { class: 'sheet pack' },
    heading({ title: pack.name ?? 'Your pack', subtitle: isFilled ? capitalized(contents) : 'Nothing in it yet' }),
    warningList(faults),
    !isFilled && h('p', {}, EMPTY),
    linkRow(
      isFilled && button('Download the pack', () => saveJson(`${pack.id}.json`, pack), { class: 'plain download' }),
      fileButton('Open a pack', (file) => openPack(file, keeper), { id: 'open-pack', class: 'plain' }),
      isFilled && onceButton('Empty it', empty, { class: 'plain danger' }),
      isFilled && useField(redraw),
    ),
    ...packs.LIST_NAMES.map((list) =>
      shelf(
        capitalized(packs.LISTS[list][1]),
        (pack[list] ?? []).map((record, index) => recordLine(list, record, index, keeper)),
      ),
    ),
    shelf(
      'Characters, each a file of its own',
      keptCharacters().map((each) => characterLine(each, keeper)),
    ),
  );
}
