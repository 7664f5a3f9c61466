import { resolveAttack } from '../../../../src/operations/combat';
import { call } from '../../../support/call';
import { one } from './support';

const LINE = 'Imp: AC 5, HD 2, Att 2 × claw (1d3), 1 × sting (1d4)';

/** The powers that the rules play, each with the attacks that it goes with. */
function played(text: string): string[] {
  const powers = (one(text).record.powers ?? []).filter(({ referee }) => referee === undefined);
  return powers.map(({ name, traits = [] }) =>
    [name, ...traits.flatMap((trait) => ('with' in trait ? trait.with : []))].join(' '),
  );
}

describe('the powers of an imported monster', () => {
  test.each([
    ['Imp: AC 5, HD 2, Att 2 × claw (1d3), 1 × sting (1d4 + poison)', ['Poison sting']],
    ['Imp: AC 5, HD 2, #AT 2, D 1-4/1-8 + poison', ['Poison second attack']],
    [
      'Imp: AC 5, HD 2, Att 1 × bite (1d6 + petrification), 1 × gaze (petrification)',
      ['Petrification bite', 'Petrification by gaze'],
    ],
    ['Imp\nArmor Class: 5\nHit Dice: 2\nAttacks: 2 (bite, sting)\nDamage: 1d8/1d4, poison', ['Poison sting']],
    ['Imp: HD 2 AC 5 1d6 (silver or magic needed to hit)', ['Needs silver or magic']],
    ['Imp\nArmor Class: 14 (m)\nHit Dice: 2\nNo. of Attacks: 1 bite\nDamage: 1d4', ['Needs magic']],
    ['A pale imp (HD 2 AC 5 1d6; undead, energy drain) waits by a poison spring.', ['Energy drain attack', 'Undead']],
    [`${LINE}; paralysis`, ['Paralysis claw sting']],
    [`${LINE}. Anyone stung must save vs. poison or die.`, ['Poison sting']],
    [`${LINE}\n- Tough: Can only be harmed by magic weapons.`, ['Needs magic']],
    [`${LINE}\n- Hug: If both claws hit, 2d4 more.`, ['Hug claw']],
    [`${LINE}; immune to sleep, poison, paralysis`, ['Immunity']],
    [`${LINE}\n- Poison immunity: Venom does nothing to it.`, []],
    [`${LINE}\n- Stench: Save vs poison or retch.`, []],
    [`${LINE}\n- Poison: Its sting itches: save or take 1d4 damage.`, []],
    [`${LINE}\n- Blood drain: 1d4 a round. Its victims become undead.`, []],
    [`${LINE}. It hunts undead.`, []],
    ['Imp: AC 5, HD 2, D 1-4 + poison (not fatal)', []],
    ['Imp: AC 5, HD 2, D 1-4 + disease (save vs poison or die)', []],
    ['Imp: AC 5, HD 2, Att nip (1d4 + fever)\n- Fever: Save vs poison or die in a week.', []],
    ['Imp: AC 5, HD 2, Att nip (1d4), jab (1d2 + numb)\n- Numb: Save or be paralyzed.', ['Paralysis jab']],
    [`${LINE}; undead, drain, silver or magic to hit`, ['Energy drain claw sting', 'Undead', 'Needs silver or magic']],
    [`${LINE}. It can regenerate; it heals 2 hit points each round.`, ['Regeneration']],
    [`${LINE}. Immune to fire while it sleeps. Surprises on 1-4 in snow.`, []],
  ])('%j', (text, expected) => {
    expect(played(text)).toEqual(expected);
  });

  test.each([
    [
      'Poison: Its sting kills in 1d6 turns (save at +2).',
      { effects: [{ modifier: 2, failed: [{ kind: 'poison', onset: '1d6 turns' }] }] },
    ],
    [
      'Paralysis: For 3d4 rounds. Elves are immune.',
      { against: { none: ['ELF'] }, effects: [{ failed: [{ lasts: '3d4 rounds' }] }] },
    ],
    ['Venom: Its sting kills (save vs. poison at -3).', { effects: [{ modifier: -3 }] }],
    ['Hide: Unharmed by acid or cold.', { kind: 'immune', to: ['ACID', 'COLD'] }],
    ['Surprise: On a 1-4, due to its coloring.', { kind: 'surprises', upTo: 4 }],
    ['Energy drain: Each hit takes two levels.', { effects: [{ kind: 'drain', levels: 2 }] }],
    ['Regeneration: 2hp per round, but not from fire.', { kind: 'regenerate', amount: 2, except: ['FIRE'] }],
  ])('keep their printed details: %s', (ability, trait) => {
    expect(one(`${LINE}\n- ${ability}`).record.powers?.[0]?.traits?.[0]).toMatchObject(trait);
  });

  test('a record fights from a pack, and its poison kills', () => {
    const packs = [{ id: 'ours', monsters: [one('Imp: AC 5, HD 2, Att 1 × sting (1 + poison)').record] }];
    const sides = { attacker: { monster: 'imp', hitPoints: 9 }, target: { monster: 'ogre', hitPoints: 20 }, packs };
    const summaryAfter = (save: number): string =>
      call(resolveAttack, {
        ...sides,
        dice: [
          { label: 'attack', faces: [19] },
          { label: 'save', faces: [save] },
        ],
      }).summary;
    expect(summaryAfter(1)).toContain('Ogre is slain');
    expect(summaryAfter(20)).not.toContain('Ogre is slain');
  });

  test('a plain breath is used in place of a hit roll', () => {
    const { record } = one(
      `${LINE} or breath\n- Breath: A cone of frost 40' long and 20' wide, for 3d6. Three times a day.`,
    );
    expect(record.otherAttacks).toEqual([{ attacks: [{ name: 'breath', power: 'Cold breath' }] }]);
    expect(record.powers).toMatchObject([{ use: { area: [40, 20], nature: ['COLD', 'BREATH'] }, limit: { times: 3 } }]);
  });

  test('the undead are tagged, and any other ability is left to the referee', () => {
    const { record, warnings } = one(
      'Husk (Undead): AC 5, HD 2, Att 1 × touch (1d4 + chill)\n- Dusty: It leaves tracks.',
    );
    expect(record.tags).toEqual(['UNDEAD']);
    expect(record.powers?.slice(1)).toEqual([
      { name: 'Chill', description: 'With its touch: chill.', referee: 'FIGHT' },
      { name: 'Dusty', description: 'It leaves tracks.', referee: 'OTHER' },
    ]);
    expect(warnings).toContain('Left to the referee: Chill and Dusty.');
  });

  test.each([
    ['Imp: AC 5, HD 2, D 1-4 + poison (save at +2)', 'saves against poison at +2 or dies'],
    ['Imp: AC 5, HD 2. Takes half damage from spears.', 'referee\'s to play, such as "takes half damage from spears"'],
    ['Zombies (2): AC 8, HD 2, D 1-8', "The book's Zombie has powers that this one lacks: Undead"],
  ])('%s has a warning', (line, warning) => {
    expect(one(line).warnings.join(' ')).toContain(warning);
  });

  test('a family shares the abilities under its heading, and only with its members', () => {
    const family = '# Shades\n- **Undead:** Silent.\n## Grey Shade\nAC 5, HD 2';
    expect(played(family)).toEqual(['Undead']);
    expect(played(family.replace('##', '#'))).toEqual([]);
  });
});
