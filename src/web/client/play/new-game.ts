import { elsewhere, freshSeed, numberAt, textAt, typedIn, type Address } from '../address';
import { post, Refusal } from '../api';
import { form, h, type Child } from '../dom';
import { checkField, controlNamed, formHeading, numberField, row, seedField } from '../fields';
import { calling, keptCharacters, withOwnKeys, type CharacterState } from '../kept/characters';
import { rulesAt, rulesetName } from '../rules';
import type { Visit } from '../screen';
import { screenSignal } from '../stage';
import { dungeonControlAt, dungeonFields, dungeonInput } from '../tools/dungeon';
import { trouble } from '../views/refusal';
import type { Game } from './game';
import { entryOf, keepNewGame } from './saves';

const DEFAULTS = { count: '5', level: '2', rooms: '12', floors: '1', dungeonLevel: '1' };

function keptFields(typed: Address): Child[] {
  const ruleset = textAt(typed, 'ruleset');
  return keptCharacters().map((each) => {
    const isForeign = ruleset !== undefined && each.state.ruleset !== ruleset;
    const label = `${each.name}, ${isForeign ? `only for ${rulesetName(each.state.ruleset)}` : calling(each)}`;
    const checked = !isForeign && typed.getAll('kept').includes(each.name);
    return checkField(label, { name: 'kept', value: each.name, checked, disabled: isForeign });
  });
}

async function party(asked: Address, rules: object): Promise<CharacterState[]> {
  const kept = keptCharacters().filter(({ name }) => asked.getAll('kept').includes(name));
  const input = { count: numberAt(asked, 'count') ?? 0, level: numberAt(asked, 'level'), ...rules };
  if (input.count === 0 && kept.length === 0) {
    const message = 'The party has nobody in it. Roll at least one character, or choose one that you have kept.';
    throw new Refusal(message, { errors: [{ path: 'count', message }] });
  }
  type Rolled = { result: { characters: { state: CharacterState }[] } };
  const rolled = input.count === 0 ? [] : (await post<Rolled>('/v1/parties/roll', input)).result.characters;
  return withOwnKeys([...kept, ...rolled].map(({ state }) => state));
}

async function start(asked: Address, address: Address): Promise<string> {
  const rules = { ...rulesAt(address), seed: textAt(asked, 'seed') ?? freshSeed() };
  const input = { characters: await party(asked, rules), ...dungeonInput(asked), inTown: true, ...rules };
  const { result } = await post<{ result: Game }>('/v1/games/start', input);
  return keepNewGame(result, [entryOf(result)]);
}

export function newGameForm({ address, typed: given, go }: Visit, report: (note: HTMLElement) => void): HTMLElement {
  const typed = given.has('count') ? given : new URLSearchParams({ ...Object.fromEntries(given), ...DEFAULTS });
  const signal = screenSignal();
  const resend = (): void => element.requestSubmit();
  const controlAt = (path: string): HTMLInputElement | undefined => controlNamed(element, ...dungeonControlAt(path));
  const submit = async (data: FormData): Promise<void> => {
    if (element.ariaBusy === 'true') return;
    element.ariaBusy = 'true';
    for (const control of element.querySelectorAll('[aria-invalid]')) control.ariaInvalid = null;
    try {
      const game = await start(typedIn(data), address);
      if (!signal.aborted) await go(elsewhere(address, 'play', { game }));
    } catch (error) {
      report(trouble('The game could not be started.', error, resend, { controlAt, resend }));
    }
    element.ariaBusy = null;
  };
  const kept = keptFields(typed);
  const element: HTMLFormElement = form(
    { 'aria-label': 'A new game' },
    (data) => void submit(data),
    ...formHeading('A new game', 'Characters that you keep under Import or Character can join the party.'),
    h(
      'fieldset',
      {},
      h('legend', {}, 'The party'),
      ...kept,
      row(
        numberField(kept.length > 0 ? 'And roll' : 'Characters', 'count', textAt(typed, 'count'), { min: 0 }),
        numberField('Level', 'level', textAt(typed, 'level')),
      ),
    ),
    h('fieldset', { class: 'stack' }, h('legend', {}, 'The dungeon'), ...dungeonFields(typed)),
    seedField(textAt(typed, 'seed')),
    h('div', { class: 'buttons' }, h('button', {}, 'Start the game')),
  );
  return element;
}
