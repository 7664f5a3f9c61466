import { counted } from '../../../core/words';
import { ask } from '../api';
import type { Call } from '../call';
import type { PackRecord } from '../kept/pack';
import { factList } from '../views/card';
import type { Reader } from './reading';

interface Monster {
  readonly name: string;
  readonly armorClass: number | null;
  readonly ascendingArmorClass: number | null;
  readonly hitDice: { readonly text: string };
  readonly morale: number | null;
  readonly attacksText: string;
  readonly warnings: readonly string[];
  readonly record: PackRecord;
}

const FIELDS = [
  'monsters {',
  '  name armorClass ascendingArmorClass hitDice { text }',
  '  morale attacksText warnings record',
  '}',
  'warnings',
];

function figures({ armorClass, ascendingArmorClass, hitDice, attacksText, morale }: Monster): HTMLElement {
  return factList([
    ['Armor class', armorClass === null ? 'Always hit' : `${armorClass} [${ascendingArmorClass}]`],
    ['Hit Dice', hitDice.text],
    ['Morale', morale ?? 'None'],
    ['Attacks', attacksText],
  ]);
}

export const monsterReader: Reader = {
  id: 'monsters',
  name: 'Stat blocks',
  example: `Cellar Creeper
AC 6 [13], HD 2+1*, Att 2 x claw (1d4), 1 x sting (1d3 + paralysis), MV 90' (30'), ML 8, NA 1d4 (2d4), TT C

Lamp Thief: AC 7, HD 1, Att 1 x bite (1d4), MV 150', ML 6`,
  read(text, rules) {
    const input = { text, ...rules };
    const call: Call = {
      operation: 'importMonsters',
      kind: 'calculation',
      route: '/v1/monsters/import',
      input,
      fields: FIELDS,
    };
    return {
      call,
      async run(signal) {
        const { monsters, warnings } = await ask<{ monsters: Monster[]; warnings: string[] }>(call, signal);
        const found = monsters.map((monster) => ({ ...monster, draw: () => figures(monster) }));
        return { title: `${counted(found.length, 'monster')} read`, warnings, list: 'monsters', found };
      },
    };
  },
};
