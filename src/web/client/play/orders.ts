import type { Choice, Game } from './game';

export function isOrder({ command }: Choice): boolean {
  return command.kind === 'ORDER';
}

export function isGivingOrders({ phase, players }: Game): boolean {
  return phase === 'BATTLE' && players.party.some(({ hasOrder }) => hasOrder);
}

/** The service offers no orders to one who has one, but takes another. So those offered `before` hold for the round. */
export function ordersOnOffer(game: Game, before: readonly Choice[] = []): Choice[] {
  const ready = game.players.party.filter(({ hasOrder }) => hasOrder).map(({ key }) => key);
  const held = isGivingOrders(game) ? before.filter(({ character }) => ready.includes(character ?? '')) : [];
  return [...game.choices.filter(isOrder), ...held];
}
