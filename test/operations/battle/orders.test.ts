import { actors, carrying, hp, post, refused, round, soldier, start, told, who, type Battle } from './support';

const BX = { ruleset: 'BX' };
const item = (itemId: string, more: object = {}) => ({ key: itemId, itemId, ...more });
const fighter = (equipment: object[], more: object = {}) =>
  carrying({ class: 'FIGHTER', key: 'a', name: 'Ada', hitPoints: 5, maxHitPoints: 20 }, equipment, more);
const caster = (name: string, spells: string[], level = 5) => ({ class: name, level, key: 'a', name: 'Ada', spells });
const order = (kind: string, more: object = {}) => ({ combatant: 'a', kind, ...more });
const pack = ({ characters }: Battle) => characters[0]!.state.equipment;

describe('orders', () => {
  test('ATTACK strikes the target named, with the weapon named and the referee’s modifiers', () => {
    const battle = start([fighter([item('sword', { equipped: true }), item('dagger')])], [post('b'), post('c')]);
    const attack = order('ATTACK', { target: 'c', weapon: 'Dagger', behind: true, modifier: 1 });
    const after = round(battle, { attack: [7], damage: [4] }, [attack]);
    expect([hp(after, 'b'), hp(after, 'c')]).toEqual([20, 16]);
    expect(told(after)).toContain('dagger: 7+3 against 10');
  });

  test('ATTACK closes first, and turns to another foe if its own has fallen', () => {
    expect(round(start([soldier('a')], [post('b')], { distance: 30 }), {}, [order('ATTACK')]).distance).toBe(5);
    const battle = start([soldier('first'), soldier('a')], [post('b', { hitPoints: 1 }), post('c')]);
    const orders = [order('ATTACK', { combatant: 'first', target: 'b' }), order('ATTACK', { target: 'b' })];
    expect(hp(round(battle, { attack: [20, 20], damage: [1, 2] }, orders), 'c')).toBe(18);
  });

  test('ATTACK spares a foe that a friend has just charmed', () => {
    const battle = start(
      [caster('MAGIC_USER', ['charm person']), soldier('z')],
      [post('b', { monster: 'orc' }), post('c')],
    );
    const orders = [
      order('CAST', { spell: 'charm person', target: 'b' }),
      { combatant: 'z', kind: 'ATTACK', target: 'b' },
    ];
    const { events } = round(battle, { save: [1] }, orders);
    expect(events.filter(({ kind, actor }) => kind === 'ATTACK' && actor === 'z')).toMatchObject([{ target: 'c' }]);
  });

  test('FIRE takes range and cover, and spends the arrow', () => {
    const battle = start([fighter([item('short-bow'), item('arrow', { quantity: 1 })])], [post('b')], {
      distance: 120,
    });
    const after = round(battle, { attack: [13], damage: [2] }, [order('FIRE', { cover: 2 })]);
    expect([hp(after, 'b'), pack(after).map(({ key }) => key)]).toEqual([18, ['short-bow']]);
    expect(refused(after, order('FIRE')).code).toBe('RULE_VIOLATION');
  });

  test('THROW burns the undead with holy water', () => {
    const battle = start([fighter([item('holy-water')])], [post('b', { monster: 'wight' })], { distance: 20 });
    const after = round(battle, { attack: [20], damage: [7] }, [order('THROW', { weapon: 'holy water' })]);
    expect([hp(after, 'b'), pack(after)]).toEqual([13, []]);
  });

  test('burning-oil: THROW soaks a foe, a torch lights it, and it burns once more', () => {
    const battle = start([fighter([item('oil'), item('torch')])], [post('b', { hitPoints: 50 })]);
    const soaked = round(battle, { attack: [20] }, [order('THROW', { weapon: 'oil' })]);
    const lit = round(soaked, { attack: [20], damage: [1, 5] }, [order('ATTACK', { weapon: 'torch' })]);
    const burned = round(lit, { damage: [3] }, [order('WAIT')]);
    expect([soaked, lit, burned, round(burned, {}, [order('WAIT')])].map((each) => hp(each, 'b'))).toEqual([
      50, 44, 41, 41,
    ]);
  });

  test('CAST spends the slot, and catches those named', () => {
    const battle = start([caster('MAGIC_USER', ['fire ball'])], [post('b'), post('c'), post('d')], { distance: 50 });
    const cast = order('CAST', { spell: 'fireball', targets: ['b', 'c'] });
    const after = round(battle, { damage: [2, 2, 2, 2, 2], save: [1, 20] }, [cast]);
    expect(['b', 'c', 'd'].map((key) => hp(after, key))).toEqual([10, 15, 20]);
    expect(refused(after, cast)).toMatchObject({ code: 'RULE_VIOLATION', path: 'orders.0.spell' });
  });

  test('a BX cleric may reverse a spell in the casting, and a BASIC one may not', () => {
    const battle = (more: object) => start([caster('CLERIC', ['cure light wounds'])], [post('b')], more);
    const cause = order('CAST', { spell: 'cause light wounds' });
    const after = round(battle(BX), { attack: [20], damage: [3] }, [cause]);
    expect([hp(after, 'b'), after.characters[0]!.spells[0]!.cast]).toEqual([16, true]);
    expect(refused(battle({}), cause).code).toBe('RULE_VIOLATION');
  });

  test('TURN drives undead off for no XP, and one failure is the last try', () => {
    const battle = start([caster('CLERIC', [], 1)], [post('s', { monster: 'skeleton', count: 3 })]);
    const turned = round(battle, { turn: [4, 3], hitDice: [1, 1] }, [order('TURN')]);
    expect(turned.sides[1]!.combatants.map(({ status }) => status)).toEqual(['TURNED', 'TURNED', 'STANDING']);
    expect(turned.sides[0]!.xp).toBe(0);
    const failed = round(turned, { turn: [1, 1] }, [order('TURN')]);
    expect(refused(failed, order('TURN')).message).toContain('cannot try again');
  });

  test('a level 4 cleric destroys skeletons under BX, and earns their XP', () => {
    const battle = start([caster('CLERIC', [], 4)], [{ monster: 'skeleton', count: 2 }], BX);
    expect(round(battle, { hitDice: [1, 1] })).toMatchObject({ winner: 0, sides: [{ xp: 20 }, {}] });
  });

  test('USE_ITEM drinks a potion, and spends a wand’s charge', () => {
    const potion = start([fighter([item('potion-of-healing')])], [post('b')]);
    const healed = round(potion, { healing: [4] }, [order('USE_ITEM', { item: 'potion of healing' })]);
    expect([hp(healed, 'a'), pack(healed)]).toEqual([10, []]);
    const mage = carrying(caster('MAGIC_USER', []), [item('wand-of-paralyzation', { charges: 1 })]);
    const wave = order('USE_ITEM', { item: 'wand-of-paralyzation', target: 'b' });
    const after = round(start([mage], [post('b'), post('c')]), { save: [1] }, [wave]);
    expect([who(after, 'b').status, pack(after)[0]!.charges]).toEqual(['HELPLESS', 0]);
    expect(refused(after, { ...wave, target: 'c' }).message).toContain('Ada');
  });

  test('a power that an item lacks is refused in the item’s name, with those that it has', () => {
    const mage = carrying(caster('MAGIC_USER', []), [item('wand-of-paralyzation', { charges: 1, identified: true })]);
    const wave = order('USE_ITEM', { item: 'wand-of-paralyzation', power: 'frost', target: 'b' });
    expect(refused(start([mage], [post('b')]), wave).message).toContain(
      'Wand of Paralyzation has no power called "frost". Choose Wand of Paralyzation.',
    );
  });

  test('an order names a power by one word of it, as usePower does', () => {
    const mage = carrying(caster('MAGIC_USER', []), [item('wand-of-paralyzation', { charges: 2 })]);
    const wave = order('USE_ITEM', { item: 'wand-of-paralyzation', power: 'paralyzation', target: 'b' });
    const after = round(start([mage], [post('b'), post('c')]), { save: [1] }, [wave]);
    expect(who(after, 'b').status).toBe('HELPLESS');
  });

  test('a potion of heroism lends hit points, which wounds take first', () => {
    const battle = start([fighter([item('potion-of-heroism')], BX)], [soldier('b')], BX);
    const drink = order('USE_ITEM', { item: 'potion of heroism' });
    const first = round(battle, { hitPoints: [1, 2, 4], attack: [20], damage: [5] }, [drink]);
    expect(who(first, 'a').conditions).toContainEqual(expect.objectContaining({ kind: 'BOLSTERED', amount: 2 }));
    const second = round(first, { attack: [20], damage: [5] }, [order('WAIT')]);
    expect([hp(first, 'a'), hp(second, 'a')]).toEqual([5, 2]);
    expect(who(second, 'a').conditions.map(({ kind }) => kind)).toEqual(['HEROIC']);
  });

  describe('elemental-control: a conjured elemental', () => {
    const conjurer = caster('MAGIC_USER', ['conjure elemental', 'magic missile'], 9);
    const battle = start([conjurer], [post('b', { hitPoints: 500 })], BX);
    const conjured = round(battle, {}, [order('CAST', { spell: 'conjure elemental' })]);
    const headcounts = ({ sides }: Battle) => sides.map(({ combatants }) => combatants.length);

    test('serves while its summoner does nothing else', () => {
      const after = round(conjured);
      expect([headcounts(after), actors(after, 'SPELL')]).toEqual([[2, 1], []]);
      expect(after.events.find(({ kind }) => kind === 'ATTACK')?.target).toBe('b');
    });

    test('turns on a summoner who casts again', () => {
      const after = round(conjured, {}, [order('CAST', { spell: 'magic missile', target: 'b' })]);
      expect(headcounts(after)).toEqual([1, 2]);
      expect(after.events.find(({ kind }) => kind === 'ATTACK')?.target).toBe('a');
    });

    test('turns on a summoner who is hurt', () => {
      const after = round(conjured, { initiative: [1, 6], attack: [20] }, [
        { combatant: 'b', kind: 'ATTACK', target: 'a' },
      ]);
      expect(headcounts(after)).toEqual([1, 2]);
    });

    test('is never called by the default tactics', () => {
      expect(actors(round(start([caster('MAGIC_USER', ['conjure elemental'], 9)], [post('b')], BX)), 'SPELL')).toEqual(
        [],
      );
    });
  });

  test('USE_POWER breathes', () => {
    const battle = start([{ monster: 'red dragon', key: 'a', hitPoints: 8 }], [post('b')], { distance: 80 });
    expect(hp(round(battle, { save: [1] }, [order('USE_POWER', { power: 'fire breath' })]), 'b')).toBe(12);
  });

  test('CLOSE moves an archer up instead of shooting', () => {
    const battle = start([soldier('a', { weapon: 'long bow' })], [post('b')], { distance: 100 });
    expect(round(battle, {}, [order('CLOSE')]).distance).toBe(60);
  });

  test('WITHDRAW is five feet, which a foe can follow, or half speed under BX', () => {
    const basic = round(start([soldier('a')], [soldier('b')]), {}, [order('WITHDRAW')]);
    expect([actors(basic, 'ATTACK'), basic.distance]).toEqual([['b'], 5]);
    expect(round(start([soldier('a')], [post('b')], BX), {}, [order('WITHDRAW')]).distance).toBe(25);
  });

  test('retreat-bonus: RETREAT gives +2, and under BX the shield no longer counts', () => {
    const blow = (more: object) => {
      const battle = start([fighter([item('shield', { equipped: true })], more)], [soldier('b')], more);
      const after = round(battle, { attack: [2] }, [order('RETREAT')]);
      expect([who(after, 'a').status, after.winner]).toEqual(['FLED', 1]);
      return told(after);
    };
    expect(blow({})).toContain('2+2 against 11');
    expect(blow(BX)).toContain('2+2 against 10');
  });

  test('bx-charge: CHARGE runs and strikes in one round, for double damage with a lance', () => {
    const lancer = (more: object) => start([soldier('a', { weapon: 'lance' })], [post('b')], { ...BX, ...more });
    expect(hp(round(lancer({ distance: 60 }), { attack: [20], damage: [4] }, [order('CHARGE')]), 'b')).toBe(12);
    expect(refused(lancer({ distance: 50 }), order('CHARGE')).message).toContain('60 feet');
  });

  test('a CHARGE whose foe has come too near goes on as an ATTACK, and is no excuse to shoot', () => {
    const kit = [item('sword', { equipped: true }), item('short-bow'), item('arrow', { quantity: 5 })];
    const battle = start([fighter(kit, BX)], [soldier('b')], { ...BX, distance: 70 });
    const after = round(battle, { initiative: [1, 6] }, [order('CHARGE')]);
    expect([actors(after, 'MOVE'), actors(after, 'ATTACK')]).toEqual([['b', 'a'], ['a']]);
    expect(told(after)).toContain('(sword');
  });

  test('dragon-subdued: SUBDUE brings a dragon to yield unhurt, for its XP and 1,000 gp a hit point', () => {
    const battle = start([soldier('a')], [post('b', { monster: 'white dragon', hitPoints: 6, xp: 725 })]);
    const after = round(battle, { attack: [20], damage: [6] }, [order('SUBDUE')]);
    expect([who(after, 'b').status, hp(after, 'b'), after.sides[0]!.xp]).toEqual(['SUBDUED', 6, 725]);
    expect(after.notes).toEqual([expect.stringMatching(/made to serve, or sold for up to 6,000 gp/)]);
  });

  test('SURRENDER gives up the field', () => {
    expect(round(start([soldier('a')], [soldier('b')]), {}, [order('SURRENDER')])).toMatchObject({ winner: 1 });
  });

  test('a defaultOrder holds until it cannot be obeyed, and an order overrides it', () => {
    const standing = { ...caster('MAGIC_USER', ['shield']), defaultOrder: { kind: 'CAST', spell: 'shield' } };
    const battle = start([standing], [post('b')]);
    const first = round(battle);
    const deeds = [first, round(first), round(battle, {}, [order('WAIT')])].map(({ events }) => events[1]?.kind);
    expect(deeds).toEqual(['SPELL', 'ATTACK', undefined]);
  });
});

describe('an illegal order is a RULE_VIOLATION that names the combatant', () => {
  const armed = fighter([item('sword'), item('short-bow'), item('arrow', { quantity: 9 })]);
  const stricken = (kind: string) => ({ ...armed, conditions: [{ kind }] });
  const cleric = carrying(caster('CLERIC', ['cause light wounds']), [item('sword'), item('wand-of-paralyzation')]);

  test.each([
    ['a bow in melee', armed, 5, order('FIRE')],
    ['a bow out of range', armed, 200, order('FIRE')],
    ['a shot at solid cover', armed, 50, order('FIRE', { cover: 4, solidCover: true })],
    ['a flask that is not carried', armed, 20, order('THROW', { weapon: 'oil' })],
    ['a spell that is not ready', armed, 5, order('CAST', { spell: 'sleep' })],
    ['a touch from afar', cleric, 50, order('CAST', { spell: 'cause light wounds', target: 'b' })],
    ['a cleric with a sword', cleric, 5, order('ATTACK', { weapon: 'sword' })],
    ['a cleric with a wand', cleric, 5, order('USE_ITEM', { item: 'wand of paralyzation' })],
    ['a fighter turning', armed, 5, order('TURN')],
    ['turning the living', cleric, 5, order('TURN', { target: 'b' })],
    ['subduing what is no dragon', armed, 5, order('SUBDUE')],
    ['a charge under BASIC', armed, 60, order('CHARGE')],
    ['a fighter backstabbing', armed, 5, order('ATTACK', { backstab: true })],
    ['attacking oneself', armed, 5, order('ATTACK', { target: 'a' })],
    ['the paralyzed', stricken('PARALYZED'), 5, order('ATTACK')],
    ['running while held', stricken('GRABBED'), 5, order('RETREAT')],
  ])('%s', (_, actor, distance, given) => {
    const { code, message, path } = refused(start([actor], [post('b')], { distance }), given);
    expect([code, message, path]).toEqual([
      'RULE_VIOLATION',
      expect.stringContaining('Ada'),
      expect.stringMatching(/^orders\.0/),
    ]);
  });

  test.each([
    [order('ATTACK', { combatant: 'nobody' }), 'orders.0.combatant'],
    [order('ATTACK', { target: '__proto__' }), 'orders.0.target'],
    [order('ATTACK', { spell: 'sleep' }), 'orders.0.spell'],
    [order('CAST'), 'orders.0.spell'],
  ])('while %j is BAD_INPUT', (given, path) => {
    expect(refused(start([armed], [post('b')]), given)).toMatchObject({ code: 'BAD_INPUT', path });
  });
});
