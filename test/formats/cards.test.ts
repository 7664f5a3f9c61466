import fc from 'fast-check';
import { times } from '../../src/core/math';
import { VIEWS, type Block, type Card } from '../../src/formats/card';
import { renderDiscord } from '../../src/formats/discord';
import { renderBlock } from '../../src/formats/html';
import { escapeMarkdown, renderMarkdown } from '../../src/formats/markdown';
import { clipped, percentText } from '../../src/formats/plain';
import { withDice } from '../../src/formats/rolls';
import { renderText } from '../../src/formats/text';
import { roundsText } from '../../src/rules/model/effects/duration';
import { scripted } from '../support/dice';
import { expectPostable } from '../support/discord';

const TROLL: Card = {
  title: 'Troll',
  subtitle: 'Chaotic',
  blocks: [
    {
      facts: [
        ['AC', 4],
        ['Hit Dice', '6+3*'],
      ],
    },
    { heading: 'Nothing', items: [] },
    {
      heading: 'Hoard',
      columns: ['Coin', 'Count'],
      rows: [
        ['gold', '1,000'],
        ['火', '5'],
      ],
    },
    {
      bars: [
        { label: 'Wins', chance: 0.8 },
        { label: 'Loses', chance: 0.2 },
      ],
    },
  ],
  footer: 'Seed: crypt',
};

function everywhere(text: string): Card {
  const blocks: Block[] = [
    { heading: text, text },
    { facts: [[text, text]] },
    { items: [text] },
    { columns: [text, text, text], rows: [[text, text, text]] },
  ];
  return { title: text, subtitle: text, blocks, imageUrl: `javascript:${text}` };
}

describe('text', () => {
  test('aligns facts, tables and bars, and leaves out an empty block', () => {
    expect(renderText(TROLL).split('\n')).toEqual([
      ...['Troll', '═══════', 'Chaotic', ''],
      ...['AC        4', 'Hit Dice  6+3*', ''],
      ...['── Hoard '.padEnd(80, '─'), 'Coin  Count', '────  ─────', 'gold  1,000', '火        5', ''],
      ...[`Wins   80% ${'█'.repeat(40)}`, `Loses  20% ${'█'.repeat(10)}`, ''],
      ...['Seed: crypt', ''],
    ]);
  });

  test('wraps every kind of block at 80 columns without losing a word', () => {
    const rendered = renderText({
      ...everywhere('troll '.repeat(40)),
      blocks: everywhere('troll '.repeat(40)).blocks.slice(2),
    });
    expect(Math.max(...rendered.split('\n').map((line) => line.length))).toBeLessThanOrEqual(80);
    expect(rendered.match(/troll/g)).toHaveLength(40 * 9);
  });

  test('lets no control character through to the terminal', () => {
    expect(renderText(everywhere('a\x1b[2J\x07\r\x9b\u202eb')).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  });

  test('never rounds a chance to impossible or certain', () => {
    expect([0, 1e-9, 0.125, 1 - 1e-9, 1].map(percentText)).toEqual(['0%', '<0.01%', '12.5%', '>99.99%', '100%']);
  });
});

describe('a name such as @everyone <b>*x* stays text', () => {
  const card = everywhere('@everyone <b>*x*');

  test('in HTML', () => {
    const html = card.blocks.map(renderBlock).join('');
    expect(html).toContain('<h3>@everyone &lt;b&gt;*x*</h3>');
    expect(html).not.toMatch(/<b>/);
  });

  test('in Markdown', () => {
    expect(renderMarkdown(card)).toContain('# @\u200beveryone \\<b\\>\\*x\\*');
    expect(renderMarkdown(card)).not.toMatch(/@everyone|<b>|\*x\*|javascript:/);
  });

  test('in Discord', () => {
    const { embeds, allowed_mentions } = renderDiscord({ ...card, blocks: card.blocks.slice(0, 3) });
    expect(JSON.stringify(embeds)).not.toMatch(/@everyone|<b>|\*x\*|javascript:/);
    expect(allowed_mentions).toEqual({ parse: [] });
  });

  test.each(
    Object.entries({
      '# big': '\\# big',
      '-# small': '\\-# small',
      '1. first': '1\\. first',
      '<@12> ||a||': '\\<@12\\> \\|\\|a\\|\\|',
      '[a](https://b)': '\\[a\\](https\\://b)',
      'a\n> b': 'a \\> b',
      '-2 to hit': '-2 to hit',
    }),
  )('and %j is written %s', (text, escaped) => {
    expect(escapeMarkdown(text)).toBe(escaped);
  });

  test('and cannot close a code fence', () => {
    expect(
      renderMarkdown({ title: 'T', blocks: [{ bars: [{ label: '```', chance: 1 }] }] }).match(/```/g),
    ).toHaveLength(2);
  });
});

test('Markdown has real tables, with figures flush right', () => {
  expect(renderMarkdown(TROLL)).toContain('## Hoard\n\n| Coin | Count |\n| --- | ---: |\n| gold | 1,000 |\n| 火 | 5 |');
});

describe('Discord', () => {
  test('opens with the facts, and gives each heading a field', () => {
    expect(renderDiscord(TROLL).embeds).toMatchObject([
      {
        title: 'Troll',
        description: '*Chaotic*\n\n**AC** 4 · **Hit Dice** 6+3\\*',
        fields: [{ name: 'Hoard', value: expect.stringMatching(/^```\nCoin {2}Count\n/) }, { name: '\u200b' }],
        footer: { text: 'Seed: crypt' },
      },
    ]);
  });

  test('shortens the long block, says by how much, and spares the short one after it', () => {
    const items = times(500, (index) => `Event ${index} of a long fight`);
    const message = renderDiscord({
      title: 'Fight',
      blocks: [
        { heading: 'Events', items },
        { heading: 'End', text: 'Won' },
      ],
    });
    const all = message.embeds[0]!.fields!.map((field) => field.value).join('\n');
    const shown = all.match(/Event \d+/g)!.length;
    expect(shown).toBeGreaterThan(150);
    expect(all).toMatch(new RegExp(`^• Event 0 .*… and ${500 - shown} more\\n.*Event 499 of a long fight\\nWon$`, 's'));
  });

  describe('a key of many rooms', () => {
    const keyOf = (rooms: number): string => {
      const blocks = times(rooms, (index) => ({
        heading: `${index + 1}. Hall`,
        items: [`Dusty ${'and dim '.repeat(12)}`, `Ogre ${index + 1} ${'who snores '.repeat(8)}`, 'Exits: north.'],
      }));
      const message = renderDiscord({
        title: 'Key',
        blocks: [...blocks, { heading: 'Dice', items: ['Contents: 1d6 [4]', 'Trap: 1d8 [2]'] }],
      });
      expectPostable(message);
      return message.embeds[0]!.fields!.map(({ name, value }) => `${name}\n${value}`).join('\n');
    };

    test('keeps its dice while there is room', () => {
      expect(keyOf(10)).toMatch(/^[^…]*Contents: 1d6[^…]*$/);
    });

    test('gives up its dice first, and then some of each long line, but no room and no line', () => {
      const key = keyOf(40);
      expect(key.match(/Ogre \d+/g)).toEqual(times(40, (index) => `Ogre ${index + 1}`));
      expect(key.match(/Exits: north\./g)).toHaveLength(40);
      expect(key).toMatch(/Dice\W+Left off to make room\.$/);
    });

    test('loses its middle, and says so, when not even the headings fit', () => {
      expect(keyOf(900)).toMatch(/^1\. Hall.*… and \d+ more.*900\. Hall/s);
    });
  });

  test('leaves the number of a heading alone, since a field’s name is never a list', () => {
    const [embed] = renderDiscord({ title: '1. *Keep*', blocks: [{ heading: '2. Well', text: '3. Dry' }] }).embeds;
    expect(embed).toMatchObject({ title: '1. \\*Keep\\*', fields: [{ name: '2. Well', value: '3\\. Dry' }] });
  });

  test('cuts neither an escape nor a character in two', () => {
    expect([clipped('ab\\*cd', 4), clipped('a\\\\bcd', 4), clipped('ab🎲cd', 4)]).toEqual(['ab…', 'a\\\\…', 'ab…']);
  });

  test('any card fits every limit', () => {
    const unit = fc.constantFrom('a', 'word ', '*', '\\', '火', '🎲', 'line\n', ' ', '"');
    const text = fc
      .tuple(unit, fc.constantFrom(0, 1, 3, 20, 110, 520, 5_000))
      .map(([each, count]) => each.repeat(count));
    const many = <T>(item: fc.Arbitrary<T>) =>
      fc.tuple(item, fc.constantFrom(1, 2, 12, 13, 26)).map(([each, count]) => times(count, () => each));
    const block = fc.oneof(
      fc.record({ heading: text, text }),
      fc.record({ heading: text, items: many(text) }),
      fc.record({ facts: many(fc.tuple(text, text)) }),
      fc.record({ heading: text, bars: many(fc.record({ label: text, chance: fc.constant(0.5) })) }),
      fc.record({ columns: fc.tuple(text, text), rows: many(fc.tuple(text, text)) }),
    );
    const blocks = fc.oneof(fc.array(block, { maxLength: 14, size: 'max' }), many(block));
    const cards = fc.record({ title: text, subtitle: text, footer: text, blocks });
    fc.assert(
      fc.property(cards, (card) => expectPostable(renderDiscord(card))),
      { seed: 1, numRuns: 40 },
    );
  });
});

test('the referee sees every roll and the seed; players see neither the seed nor a secret roll', () => {
  const dice = scripted({ attack: [17, 3, 9], hearNoise: [2] });
  times(2, () => dice.roll('attack', '1d20+1', 'brannoc'));
  dice.roll('attack', '1d20+1', 'orc-1');
  dice.secretly().die('hearNoise', 6);
  const rolled = { seed: 'crypt', rolls: dice.rolls, rollsOmitted: 5 };
  const attack = 'Attack: brannoc 1d20+1 [17] = 18; [3] = 4; orc-1 [9] = 10';
  expect(withDice({ title: 'T', blocks: [] }, rolled, 'REFEREE')).toEqual({
    title: 'T',
    blocks: [{ heading: 'Dice', items: [attack, 'Hear noise: 1d6 [2]', 'and 5 more rolls'] }],
    footer: 'Seed: crypt',
  });
  expect(withDice({ title: 'T', blocks: [] }, rolled, 'PLAYER')).toEqual({
    title: 'T',
    blocks: [{ heading: 'Dice', items: [attack] }],
  });
});

test.each(VIEWS)('a %s is not shown the die that picked a name', (view) => {
  const dice = scripted({ name: [2], hitPoints: [5] });
  dice.pick('name', ['Ada', 'Bram']);
  dice.die('hitPoints', 8);
  const { blocks } = withDice({ title: 'T', blocks: [] }, { seed: 'crypt', rolls: dice.rolls, rollsOmitted: 0 }, view);
  expect(blocks).toEqual([{ heading: 'Dice', items: ['Hit points: 1d8 [5]'] }]);
});

test.each([
  [1, '1 round'],
  [59, '59 rounds'],
  [60, '1 turn'],
  [90, '1 turn and 30 rounds'],
  [414, 'about 7 turns'],
  [8_639, 'about 1 day'],
  [2 * 8_640 + 300, '2 days and 5 turns'],
])('%i rounds are told as %s', (rounds, text) => {
  expect(roundsText(rounds)).toBe(text);
});
