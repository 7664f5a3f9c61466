import { EDITIONS, monsters, spellsUnder } from './spell-support';

/** The spell, and each rule that its notes must hand to the referee. */
type Row = [id: string, ...rules: string[]];

const EVIL = ['means the caster harm', 'No thoughts', 'Chaos, traps and poison do not'];
const LIGHT = ['30 feet across', 'moves with an object'];
const BLACK = ['60 feet across', 'even to infravision, lamps and the Light spell', 'cancels Continual Light'];
const CHARM = ['language that they know', 'against their nature', 'never kill themselves'];
const LOCATE = ['not the distance', 'nearest object of a kind', 'picture exactly', 'no creature'];
const CURSE = ['-2 on saves or one ability halved', 'Different curses add up', 'rebound'];

const BOTH: Row[] = [
  ['detect-evil-cleric', ...EVIL],
  ['detect-evil', ...EVIL],
  ['detect-magic-cleric', 'objects, creatures and places'],
  ['detect-magic', 'objects, creatures and places'],
  ['light-cleric', ...LIGHT, 'cancels Darkness'],
  ['light', ...LIGHT, 'cancels Darkness'],
  ['-light-cleric', 'all but infravision', 'cancels Light'],
  ['-light', 'all but infravision', 'cancels Light'],
  ['continual-light', '60 feet across', 'less than day', 'moves with an object', 'cancels Continual Darkness'],
  ['-continual-light', ...BLACK],
  ['find-traps', 'where traps are', 'not what they do or how to disarm'],
  ['know-alignment', 'item or place'],
  ['silence-15-radius', 'within 15 feet', 'from outside are heard', 'follows a target that failed', 'stays where'],
  ['speak-with-animals', 'kind of', 'nothing intelligent or fantastic', 'favor'],
  ['charm-person', ...CHARM],
  ['floating-disc', 'unseen', '5,000 coins', 'waist height', 'fall when it ends'],
  ['hold-portal', 'holds again'],
  ['read-languages', 'read, but not speak'],
  ['read-magic', 'scrolls, runes and others’ spell books', 'stays readable'],
  ['ventriloquism', 'voice comes from'],
  ['esp', 'any language', 'one mind from several', '2 feet of rock'],
  ['invisibility', 'Gear vanishes', 'when dropped', 'still sheds light'],
  ['knock', 'gate or chest', 'secret door must have been found'],
  ['levitate', '20 feet a round', 'only by pushing off', 'normal'],
  ['locate-object', ...LOCATE],
  ['phantasmal-force', 'at a touch', 'Armor Class 9', 'never seen', 'only faint', 'paralysis', 'if the caster moves'],
  ['web', 'block the way'],
  ['wizard-lock', 'seals again', 'level to pass it: 8'],
  ['clairvoyance', 'creature sees', 'a turn', 'choose another', '2 feet of rock'],
  ['dispel-magic', 'things and places'],
  ['invisibility-10-radius', 'Gear vanishes', 'strays over 10 feet', 'coming in later'],
  ['lightning-bolt', 'rebounds toward the caster'],
  ['protection-from-evil-10-radius', 'only those within 10 feet'],
  ['infravision', '60 feet'],
  ['water-breathing', 'any depth, and air too', 'swims no better'],
];

const OWN: Record<string, Row[]> = {
  BASIC: [
    ['purify-food-and-water', 'One ration, six skins of water or a meal for twelve', 'mud', 'Nothing alive'],
    ['resist-cold', 'moves with the caster'],
    ['snake-charm', 'need not be hostile'],
    ['speak-with-animals', 'either normal or giant', 'react at +2'],
    ['floating-disc', 'within 6 feet', 'empty space', 'no weapon'],
    ['light', 'as by a torch', 'behind it'],
    ['magic-missile', 'hover beside the caster', '1 round'],
    ['continual-light', 'stays where it was cast'],
    ['esp', 'Six rounds', 'saves against spells', 'undead', 'Mindmask', 'wood and liquid'],
    ['invisibility', 'something living touches it'],
    ['levitate', 'not in metal armor'],
    ['fly', '120 feet a round while it concentrates', 'hovers without', 'from the players'],
  ],
  BX: [
    ['purify-food-and-water', 'One ration, six quarts of drink or a meal for twelve'],
    ['detect-magic', 'only for a time'],
    ['light', 'to read by, but less than day'],
    ['bless', 'hallow'],
    ['find-traps', 'magical ones too'],
    ['continual-light-cleric', 'full daylight', 'moves with an object', 'cancels Continual Darkness'],
    ['-continual-light-cleric', ...BLACK],
    ['growth-of-animals', 'twice the load'],
    ['locate-object-cleric', ...LOCATE],
    ['remove-curse-cleric', 'cursed item'],
    ['-remove-curse-cleric', ...CURSE],
    ['striking', 'one weapon'],
    ['create-water', '50 gallons', 'twelve people and twelve mounts', 'level above 8'],
    ['neutralize-poison', 'poisoned object'],
    ['protection-from-evil-10-radius-cleric', 'only those within 10 feet'],
    ['speak-with-plants', 'plant monsters', 'simple favor'],
    ['commune', 'three questions', 'six once a year', 'once a week'],
    ['create-food', 'twelve people and twelve mounts', 'level above 8'],
    ['dispel-evil', 'keep it up for a turn', 'cursed item'],
    ['insect-plague', 'blocks sight', '20 feet a round', 'up to a day', 'if the caster moves', 'underground'],
    ['-raise-dead', 'Chaotic act'],
    ['magic-missile', '1 turn'],
    ['esp', 'A turn of concentration', 'living'],
    ['invisibility', 'unseen for good'],
    ['fly', 'any direction, or hovers'],
    ['charm-monster', ...CHARM],
    ['confusion', 'for each victim every round', 'over 2 Hit Dice first saves'],
    ['dimension-door', '360 feet', 'known spot or by stated distances', 'solid'],
    ['growth-of-plants', '3,000 square feet', 'very large'],
    ['hallucinatory-terrain', 'faked or hidden', 'intelligent creature touches'],
    ['massmorph', '100 human-sized', 'any who leave', 'caster wishes'],
    ['polymorph-self', 'most Hit Dice: 5', 'bodily abilities only', 'keeps hit points', 'no individual', 'in death'],
    ['remove-curse', 'cursed item'],
    ['-remove-curse', ...CURSE],
    ['wall-of-fire', '1,200 square feet', 'opaque', 'keeps still', 'under 4 Hit Dice', 'doubly if undead or of cold'],
    ['wall-of-ice', '1,200 square feet', 'support', 'under 4 Hit Dice', 'doubly if of fire'],
    ['wizard-eye', 'concentrates', 'infravision', '120 feet a turn', 'nothing solid'],
    ['animate-dead', 'Hit Dice in all: 5', 'until slain or dispelled', 'Armor Class 7', 'one die more', 'as 1 Hit Die'],
    ['cloudkill', 'again each round', '20 feet a round with the wind', 'sinks'],
    ['conjure-elemental', 'mass of its element', 'once a day', 'half speed', 'dismiss'],
    ['contact-higher-plane', 'Once a week', 'that many', '75, 70, 65, 60, 50, 40, 30, 20, 10 or 5%', '5% to both'],
    ['contact-higher-plane', 'level above 11', 'a week per plane'],
    ['magic-jar', 'senseless', 'within 120 feet', 'not use its spells', 'safe for a turn', 'back to the jar'],
    ['magic-jar', 'Breaking the jar', 'Losing the body'],
    ['pass-wall', '5 feet wide and up to 10 deep'],
    ['telekinesis', '200 coins', '20 feet a round', 'saves against spells', 'falls'],
    ['teleport', 'known and open ground', 'up to 50', '80 for', '95 for', '75, 90 or 99', 'underground and dead'],
    ['transmute-rock-to-mud', '3,000 square feet', 'a tenth', 'stick'],
    ['-transmute-rock-to-mud', 'rock for good'],
    ['wall-of-stone', '1,000 cubic feet', 'support'],
    ['anti-magic-shell', 'at will'],
    ['control-weather', 'stands still', 'Calm', 'Heat dries', 'halve movement', 'sight to 20 feet', 'lost in fog'],
    ['control-weather', 'freeze', 'stops missiles and flight', '50% faster', 'missiles -2', 'tornado', '12 hull'],
    ['disintegrate', 'a tree, a ship or 10 feet of wall'],
    ['invisible-stalker', 'one mission', 'twists'],
    ['lower-water', '10,000 square feet', 'half their depth'],
    ['move-earth', 'not stone', '60 feet a turn'],
    ['part-water', '10 feet wide and up to 120 long', 'at will'],
    ['projected-image', 'come from the double', 'must see', 'missiles do nothing', 'melee hit ends it'],
    ['reincarnation', '9-10 of the same class', 'no higher than before', 'old level or 6', 'never advances'],
    ['reincarnation', 'Lawful, on a d6', 'Neutral, on a d6', 'Chaotic, on a d10'],
    ['stone-to-flesh', 'mass of stone'],
  ],
};

function missing({ notes }: { notes: string[] }, rules: string[]): string[] {
  return rules.filter((rule) => !notes.join(' ').includes(rule));
}

describe.each(EDITIONS)('under %s', (ruleset) => {
  const { castAlone } = spellsUnder(ruleset);

  for (const [id, ...rules] of [...BOTH, ...OWN[ruleset]]) {
    test(`${id} tells the referee: ${rules.join('; ')}`, () => expect(missing(castAlone(id), rules)).toEqual([]));
  }
});

describe('under BX', () => {
  const { cast, person } = spellsUnder('BX');

  const ON_A_VICTIM: Row[] = [
    ['quest', 'not be suicidal', 'curse for neglecting'],
    ['geas', 'grow until they kill', 'rebounds on the caster'],
    ['polymorph-others', 'twice its Hit Dice', 'keeps its hit points', 'habits and mind', 'no individual', 'in death'],
  ];
  for (const [id, ...rules] of ON_A_VICTIM) {
    test(`${id} tells the referee: ${rules.join('; ')}`, () => {
      expect(missing(cast(id, [{}], { save: [1] }), rules)).toEqual([]);
      expect(cast(id, [{}], { save: [16] }).notes).toEqual([]);
    });
  }

  test('raise-dead tells the referee: bed rest; no loads or class abilities', () => {
    const raised = cast('raise-dead', [person({ hitPoints: 0 })], {}, { casterLevel: 8 });
    expect(missing(raised, ['in bed', 'no heavy load and use no class ability'])).toEqual([]);
  });

  test.each([
    ['wall-of-fire', [4], [4]],
    ['wall-of-ice', [6], [6]],
    ['contact-higher-plane', [100], [100]],
    ['teleport', [96, 7], [96, 70]],
    ['reincarnation', [10, 6], [10, 6]],
  ])('%s rolls its figures', (id, figure, values) => {
    const figures = cast(id, [], { figure }).events.flatMap((event) => event.figures);
    expect(figures.map(({ value }) => value)).toEqual(values);
  });

  test('a note comes once, whether many are reached or none', () => {
    const told = (name: string) => cast('insect-plague', monsters(name, name)).notes.length;
    expect([told('orc'), told('ogre')]).toEqual([1, 1]);
  });
});
