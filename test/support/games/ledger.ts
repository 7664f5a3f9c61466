import assert from 'node:assert/strict';

const COPPER = { cp: 1, sp: 10, ep: 50, gp: 100, pp: 500 };
const BURNED_OR_EATEN = /^(torch|oil|.*rations|iron-spike)$/;
const SHOT_OR_THROWN = /arrow|quarrel|bolt|sling-stone|holy-water|wolfsbane/;

/** All the money and items anywhere in a state, found by their shape. `hauls` is a tally of what is counted already. */
export function countGoods(value, found = { copper: 0, items: new Map() }) {
  if (typeof value !== 'object' || value === null) return found;
  for (const [coin, copper] of Object.entries(COPPER)) found.copper += copper * (value.coins?.[coin] ?? 0);
  for (const lot of [...(value.gems ?? []), ...(value.jewelry ?? [])]) found.copper += 100 * lot.value * lot.count;
  if (value.itemId && value.quantity)
    found.items.set(value.itemId, (found.items.get(value.itemId) ?? 0) + value.quantity);
  for (const [name, part] of Object.entries(value)) if (name !== 'hauls') countGoods(part, found);
  return found;
}

/** Money comes and goes only by trade, or with those who join and leave. So do items, which may also be used up. */
export function checkLedger(before, command, { state, events }) {
  if (command.kind === 'NEW_DUNGEON')
    [before, state] = [before, state].map((each) => ({ ...each, dungeon: null, spots: null }));
  const [had, has] = [countGoods(before), countGoods(state)];
  const happened = (...kinds) => events.filter(({ kind }) => kinds.includes(kind));
  const traded = happened('TRADE', 'PARTY', 'WANDERERS').reduce((sum, { amount }) => sum + (amount ?? 0), 0);
  const isRuinous = happened('ITEM_DAMAGED').length > 0;
  if (isRuinous) assert.ok(has.copper - had.copper <= traded, 'money was made');
  else assert.equal(has.copper - had.copper, traded, 'money was made or lost');

  const hasTraffic = happened('WANDERERS').length > 0;
  const mayGain = hasTraffic || ['BUY', 'HIRE', 'REPLACE'].includes(command.kind);
  const changeOf = (id) => (has.items.get(id) ?? 0) - (had.items.get(id) ?? 0);
  // Rust and splintering leave a magic item a plain one.
  const hasLostMagic = (id) =>
    happened('ITEM_DAMAGED', 'SPLINTER').length > 0 &&
    [...had.items.keys()].some((other) => other.includes(id) && changeOf(other) < 0);
  const mayLose = (id) =>
    hasTraffic ||
    isRuinous ||
    command.kind === 'SELL' ||
    BURNED_OR_EATEN.test(id) ||
    (happened('ROUND').length > 0 && SHOT_OR_THROWN.test(id)) ||
    (happened('SPLINTER').length > 0 && id.includes('shield')) ||
    (happened('ITEM').length > 0 && /potion|scroll/.test(id));
  for (const id of new Set([...had.items.keys(), ...has.items.keys()])) {
    const change = changeOf(id);
    assert.ok(change === 0 || (change > 0 ? mayGain || hasLostMagic(id) : mayLose(id)), `${id} changed by ${change}`);
  }
}
