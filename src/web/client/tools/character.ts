import { numberAt, textAt } from '../address';
import { choicesOf, labeled, numberField, row, selectField, textInput } from '../fields';
import { action, job, type Rolled, type Shown, type Tool } from '../tool';
import { keepButton } from '../views/keep-character';
import { linkRow } from '../views/links';
import { sheetParts, SHEET_FIELDS, type Character } from '../views/sheet';
import { classField, classInput } from './classes';

const ALIGNMENTS = choicesOf(['LAWFUL', 'NEUTRAL', 'CHAOTIC'], 'Roll for it');

function sheet({ summary, markdown, result }: Rolled<Character>): Shown {
  return { title: result.name, summary, parts: [...sheetParts(markdown, result), linkRow(keepButton(result))] };
}

export const character: Tool = {
  id: 'character',
  name: 'Character',
  about: 'Three dice, six times, in order. Whatever you leave open is rolled, and the kit is bought.',
  defaults: 'level=1',
  seeded: true,
  buttons: [{ label: 'Roll a character' }],
  fields: (address) => [
    row(
      classField(textAt(address, 'class'), 'Suit the scores'),
      numberField('Level', 'level', textAt(address, 'level')),
    ),
    selectField('Alignment', 'alignment', textAt(address, 'alignment'), ALIGNMENTS),
    labeled('Name', textInput('name', textAt(address, 'name'), { placeholder: 'Roll for it' })),
  ],
  job(address) {
    const input = {
      ...classInput(textAt(address, 'class')),
      level: numberAt(address, 'level'),
      alignment: textAt(address, 'alignment'),
      name: textAt(address, 'name'),
    };
    const fields = ['markdown', 'result {', ...SHEET_FIELDS, '}'];
    return job(action('rollCharacter', '/v1/characters/roll', address, input, fields), sheet);
  },
};
