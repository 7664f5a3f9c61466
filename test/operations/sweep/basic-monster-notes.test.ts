import { resolveAttack, usePower } from '../../../src/operations/combat';
import { monster as lookUp, term } from '../../../src/operations/lookups';
import { call } from '../../support/call';
import { post, start } from '../battle/support';
import { rolled, VICTIM } from './support';

describe('what a fight with a BASIC monster leaves to the referee', () => {
  test.each([
    ['basilisk', [/mirror is of no use in the dark/]],
    ['giant bat', [/one group in twenty/i, /25 XP/, /1d10 rounds/, /1d4 hit points/, /rises undead/]],
    ['black bear', [/young.*to the death/, /cornered/]],
    ['carrion crawler', [/three turns/]],
    ['cyclops', [/one cyclops in twenty.*once a week/i]],
    ['doppleganger', [/7 feet/, /that person first/, /own shape/]],
    ['air-elemental-staff', [/failed save/, /half speed/, /summoner dies/, /dismisses/, /for good/]],
    ['earth-elemental-device', [/wider than it is tall/]],
    ['fire-elemental-device', [/wider than itself/]],
    ['water-elemental-conjured', [/60 feet of water/]],
    ['bone golem', [/two foes/]],
    ['green slime', [/ceiling/, /wooden thing lasts six rounds/]],
    ['harpy', [/no decisions.*simple commands/]],
    ['lizard man', [/alive/, /mace/]],
    ['wereboar', [/1d2 animals.*1d4 rounds/]],
    ['mule', [/defend itself/]],
    ['orc', [/bigger or stronger/, /catapult/]],
    ['rat', [/run from fire/, /lair/, /6 XP/, /to the ground/]],
    ['giant rat', [/run from fire/]],
    ['crab spider', [/fire/]],
    ['black widow', [/web spell/]],
    ['giant rattlesnake', [/second bite.*end of the round/]],
    ['stirge', [/\+2 again/]],
    ['vampire-8-hd', [/garlic/, /stake/, /a turn under running water/, /bridge/]],
  ])('a %s: %s', (monster, rules) => {
    const notes = rolled(resolveAttack, { attacker: VICTIM, target: { monster } }).notes.join(' ');
    for (const rule of rules) expect(notes).toMatch(rule);
  });

  test('a battle tells the same', () => {
    expect(start([{ monster: 'black widow' }], [post('post')]).notes.join(' ')).toMatch(/web spell/);
  });

  test('a sprite’s curse comes with its terms', () => {
    const { notes } = rolled(usePower, { user: { monster: 'sprite' }, power: 'curse', targets: [VICTIM] });
    expect(notes.join(' ')).toMatch(/prank.*five sprites.*never kill/);
  });
});

test.each([
  ['basilisk', [/part of the statue/]],
  ['polar bear', [/snow/]],
  ['cave bear', [/blood/]],
  ['fire beetle', [/10-foot radius.*1d6 days/]],
  ['black pudding', [/ceilings/, /5d6 feet/, /small gaps/, /Gems/]],
  ['carrion crawler', [/ceilings/]],
  ['lion', [/starving or trapped/]],
  ['large crocodile', [/blood/, /canoe/]],
  ['giant crocodile', [/ship/]],
  ['cyclops', [/trick/]],
  ['red dragon', [/flattery/, /yield/, /Lawful/, /in flight/, /shamming/, /captors/]],
  ['gold dragon', [/shape of a person/]],
  ['earth-elemental-staff', [/great deal of its element/, /small a space/]],
  ['hill giant', [/talk/]],
  ['cloud giant', [/3d6 giant hawks/]],
  ['storm giant', [/2d4 griffons.*3d6 giant crabs/, /one turn/]],
  ['gnome', [/90 feet/]],
  ['goblin', [/90 feet/]],
  ['kobold', [/90 feet/]],
  ['gray ooze', [/rock/, /treasure of stone/]],
  ['hydra-5-heads', [/8 points a head/]],
  ['invisible stalker', [/twists/]],
  ['werewolf', [/Horses/, /natural form/, /half of the time/, /cleric/, /only with animals/]],
  ['wererat', [/Common/]],
  ['weretiger', [/any great cat/]],
  ['werebear', [/kind of bear/]],
  ['manticore', [/two back each day/]],
  ['mule', [/3,000.*6,000/]],
  ['ochre jelly', [/cracks/]],
  ['orc', [/whelps/]],
  ['rhagodessa', [/walls/]],
  ['rust monster', [/scent of metal/]],
  ['giant racer', [/startled/, /2d6/]],
  ['pit viper', [/60 feet/]],
  ['shrieker', [/60 feet.*30/]],
  ['zombie', [/no noise/]],
  ['thoul', [/hobgoblin king/]],
  ['vampire-7-hd', [/2d6 hit points/, /whole day/, /blessed or destroyed/, /reflection/, /300 feet/]],
  ['wolf', [/cub/]],
  ['dire wolf', [/ride/]],
  ['yellow mold', [/wood and leather/, /Any touch/]],
])('the look-up of a BASIC %s marks for the referee %s', (id, rules) => {
  const powers = call(lookUp, { id }).abilities.filter(({ referee }) => referee);
  for (const rule of rules) expect(powers.map(({ description }) => description).join(' ')).toMatch(rule);
});

test.each([
  ['blindness', /three quarters when led/],
  ['infravision', /60 feet.*light.*fire.*hide/],
])('the glossary gives the referee’s part of %s', (id, rule) => {
  expect(JSON.stringify(call(term, { id }))).toMatch(rule);
});
