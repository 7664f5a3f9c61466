import { signed, spoken } from '../../core/words';
import type { Rules } from '../characters/rules';
import { printArmorClass, printThac0 } from '../model/armor-words';
import { SAVES } from '../model/basics';
import type { Attack } from '../model/schemas/attack';
import type { Monster } from '../model/schemas/monster';
import { monsterStatistics } from './statistics';

function printAttack({ name, count = 1, damage, bonus }: Attack): string {
  const harm = damage === undefined ? '' : ` ${damage}${bonus === undefined ? '' : signed(bonus)}`;
  return `${count === 1 ? '' : `${count} × `}${name}${harm}`;
}

/** `AC 4, HD 6+3*, THAC0 13, 2 × claw 1d6 + bite 1d10, move 120, saves 10/11/12/13/14, morale 10; regeneration`. */
export function statLine({ ruleset, options }: Rules, monster: Monster): string {
  const { armorClass, hitDice, attacks, otherAttacks = [], movement, morale, powers = [] } = monster;
  const { thac0, saves } = monsterStatistics(ruleset, monster);
  const routines = [attacks, ...otherAttacks.map((routine) => routine.attacks)].filter((each) => each.length > 0);
  const moods = powers.flatMap(({ traits = [] }) => traits.filter((trait) => trait.kind === 'morale'));
  const figures = [
    printArmorClass(options, armorClass),
    `HD ${hitDice}`,
    printThac0(options, thac0),
    routines.map((routine) => routine.map(printAttack).join(' + ')).join(' or '),
    ...Object.entries(movement).map(([mode, feet]) => `${mode === 'walk' ? 'move' : mode} ${feet}`),
    `saves ${SAVES.map((save) => saves[save]).join('/')}`,
    morale === null ? '' : `morale ${morale}${moods.map(({ score, when }) => ` (${spoken(when)} ${score})`).join('')}`,
  ];
  const names = powers
    .filter(({ referee, traits }) => referee !== 'OTHER' && traits?.[0]?.kind !== 'morale')
    .filter(({ traits }) => traits?.[0]?.kind !== 'reaction')
    .map(({ name }) => name.toLowerCase());
  return [figures.filter((each) => each !== '').join(', '), ...(names.length === 0 ? [] : [names.join(', ')])].join(
    '; ',
  );
}
