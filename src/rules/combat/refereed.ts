import { workingItems } from '../characters/worn-magic';
import { powersOf } from '../items/item';
import type { Ruleset } from '../model/ruleset';
import type { Power } from '../model/schemas/power';
import type { Creature } from './creature';
import type { Fight } from './fight';

function powersInPlay(ruleset: Ruleset, { profile, character }: Creature): Power[] {
  const items = character === null ? [] : workingItems(ruleset, character);
  return [...profile.powers, ...items.flatMap((item) => powersOf(ruleset, item))];
}

/** The powers of those in a fight that bear on it, but that only the referee can apply. Each is told once. */
export function refereedPowerNotes({ ruleset, creatures }: Fight): string[] {
  const notes = creatures.flatMap((creature) =>
    powersInPlay(ruleset, creature)
      .filter(({ referee }) => referee === 'FIGHT')
      .map(
        ({ name, description }) => `${creature.monster?.name ?? creature.name}, ${name.toLowerCase()}: ${description}`,
      ),
  );
  return [...new Set(notes)];
}
