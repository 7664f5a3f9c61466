import { awardExperience, copyScroll } from '../../../src/operations/campaign';
import { learnSpells, researchMagic, rewriteSpellBook } from '../../../src/operations/town';
import { call, refusal } from '../../support/call';
import { carried, hero, type Traits } from '../../support/characters';
import { withFaces } from '../../support/rolled';

const caster = (traits: Traits) => hero({ ruleset: 'BX', class: 'MAGIC_USER', coins: { pp: 1_000 }, ...traits });

describe('making items', () => {
  const make = (input: object) => call(researchMagic, { kind: 'MAGIC_ITEM', ...input }).result;
  const refused = (input: object) => refusal(researchMagic, { kind: 'MAGIC_ITEM', ...input });
  const wizard = caster({ level: 9 });
  const priest = caster({ class: 'CLERIC', level: 9 });

  test('it takes level 9, while a spell may be researched at level 1', () => {
    expect(refused({ spellLevel: 2, character: caster({ level: 8 }) })).toMatchObject({
      code: 'RULE_VIOLATION',
      message: expect.stringContaining('level 9'),
    });
    expect(make({ spellLevel: 2, character: wizard }).cost).toBe(1_000);
    expect(call(researchMagic, { spellLevel: 1, character: caster({}) }).result.cost).toBe(1_000);
  });

  test('uses multiply both the gold and the time', () => {
    expect(make({ spell: 'fire ball', uses: 10 })).toMatchObject({ cost: 15_000, weeks: 30 });
  });

  test.each([
    ['arrows +1', 10_000, 4],
    ['plate mail +1', 10_000, 26],
    ['crystal ball', 30_000, 26],
    ['ring of x-ray vision', 100_000, 52],
  ])('item-prices: %s takes %i gp and %i weeks', (item, cost, weeks) => {
    expect(make({ item })).toMatchObject({ cost, weeks, spellLevel: 0 });
  });

  test.each([
    [priest, 'mace +1'],
    [priest, 'staff of healing'],
    [wizard, 'sword +1'],
    [wizard, 'staff of striking'],
  ])('bx-researcher: maker %# may make its item, at the referee’s price', (character, item) => {
    expect(make({ character, item, cost: 4_000, weeks: 3 })).toMatchObject({
      weeks: 3,
      character: { state: { coins: { pp: 200 } } },
    });
  });

  test('a magic-user brews a cleric’s spell into a potion that anyone can drink', () => {
    expect(make({ character: wizard, item: 'potion of healing', spell: 'cure light wounds' }).cost).toBe(500);
  });

  test.each([
    [{ character: priest, item: 'sword +1', cost: 1, weeks: 1 }, 'blunt weapons only'],
    [{ character: priest, item: 'wand of fear', spellLevel: 1 }, 'cannot make'],
    [{ character: wizard, item: 'staff of healing', spellLevel: 1 }, 'clerics alone'],
    [{ character: wizard, spell: 'bless' }, 'cleric spell'],
    [{ item: 'plate mail +2' }, 'No price is set'],
    [{ item: 'rope', spellLevel: 1 }, 'not magical'],
    [{ item: 'crystal ball', uses: 2 }, '"uses" needs'],
    [{ cost: 100 }, 'together'],
    [{ spellLevel: 1, cost: 100, weeks: 1 }, 'priced by its level'],
    [{ kind: 'SPELL', spellLevel: 1, uses: 2 }, 'only with the kind MAGIC_ITEM'],
  ])('refusal %#', (input, cause) => {
    expect(refused(input).message).toContain(cause);
  });
});

describe('bx-campaign-gaps: a book has room for a spell to a slot', () => {
  const OVERFULL = [expect.stringContaining('1 spell of level 1 more')];
  const risen = (traits: Traits, own: object = {}) =>
    call(awardExperience, { characters: [caster(traits)], xp: 2_500, personal: [{ key: 'hero', ...own }] }).result;

  test('a master adds nothing to a book that is full already, as one does under BASIC', () => {
    const spellBook = ['sleep', 'shield'];
    expect(risen({ spellBook }).awards[0]).toMatchObject({ levelGained: true, spellsLearned: [] });
    expect(risen({ spellBook, ruleset: 'BASIC' }).awards[0]!.spellsLearned).toHaveLength(1);
    expect(risen({ spellBook }, { spells: ['magic missile'] }).notes).toEqual(OVERFULL);
  });

  test('with no master the room stays free, for research or a week with a mentor', () => {
    const { state: character } = risen({ spellBook: ['sleep'] }, { master: false }).characters[0]!;
    expect(character).toMatchObject({ level: 2, spellBook: ['sleep'] });
    expect(withFaces(researchMagic, { character, spell: 'shield' }, { research: [99] }).result.notes).toEqual([]);
    expect(call(learnSpells, { character, spells: ['shield'] }).result).toMatchObject({
      weeks: 1,
      cost: 0,
      character: { state: { spellBook: ['sleep', 'shield'] } },
    });
    expect(refusal(learnSpells, { character, spells: ['shield', 'magic missile'] }).path).toBe('spells.1');
  });

  test('a mentor fills every level, and has nothing for a full book or a cleric', () => {
    const { spells, character } = call(learnSpells, { character: caster({ level: 5, spellBook: ['sleep'] }) }).result;
    expect(spells.map(({ level }) => level)).toEqual([1, 2, 2, 3]);
    expect(refusal(learnSpells, { character: character.state }).message).toContain('can add nothing');
    expect(refusal(learnSpells, { character: caster({ class: 'CLERIC' }) }).message).toContain('no spell book');
  });

  test('a scroll or research still adds to a full book, with a note', () => {
    const full = { spellBook: ['sleep'], equipment: [carried('scroll-of-1-spell', { spellIds: ['shield'] })] };
    const copied = (traits: Traits) =>
      call(copyScroll, { character: caster(traits), scroll: 'scroll-of-1-spell' }).result;
    expect(copied(full)).toMatchObject({ spell: { spellId: 'shield' }, notes: OVERFULL });
    expect(copied({ ...full, ruleset: 'BASIC' }).notes).toEqual([]);
    const studied = withFaces(researchMagic, { character: caster(full), spell: 'shield' }, { research: [99] });
    expect(studied.result.notes).toEqual(OVERFULL);
  });
});

test('lost-spell-book: each level of each spell takes 1,000 gp and a week', () => {
  const rewritten = (traits: Traits, spells?: string[]) =>
    call(rewriteSpellBook, { character: caster({ level: 3, ...traits }), spells }).result;
  expect(rewritten({ spellBook: ['sleep', 'shield', 'web'] })).toMatchObject({
    cost: 4_000,
    weeks: 4,
    character: { state: { coins: { pp: 200 } } },
  });
  expect(rewritten({}, ['web'])).toMatchObject({ cost: 2_000, weeks: 2, character: { state: { spellBook: ['web'] } } });
  expect(refusal(rewriteSpellBook, { character: caster({ spellBook: ['sleep'], coins: {} }) }).message).toContain(
    '1,000',
  );
  expect(refusal(rewriteSpellBook, { character: caster({}) }).path).toBe('spells');
});
