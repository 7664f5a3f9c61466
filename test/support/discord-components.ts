import assert from 'node:assert/strict';
import { ButtonBuilder, StringSelectMenuBuilder } from '@discordjs/builders';
import { ComponentType } from 'discord-api-types/v10';
import type { DiscordRow } from '../../src/formats/discord-components';

export interface Control {
  readonly label: string;
  /** A button's `custom_id`, or an option's `value`. */
  readonly key: string;
  /** The menu that it is an option of. */
  readonly menu?: { readonly custom_id: string; readonly placeholder?: string };
}

/** Every button and option. Fails unless Discord would take the rows. */
export function controlsOf(rows: readonly DiscordRow[] = []): Control[] {
  const ids = rows.flatMap(({ components }) => components.map(({ custom_id }) => custom_id));
  assert(rows.length <= 5, 'at most five rows');
  assert.equal(new Set(ids).size, ids.length, 'ids are unique');
  return rows.flatMap(({ components }) => {
    assert(components.length >= 1 && components.length <= 5, 'one to five in a row');
    return components.flatMap((part): Control[] => {
      if (part.type === ComponentType.Button) {
        new ButtonBuilder().setCustomId(part.custom_id).setLabel(part.label!).setStyle(part.style).toJSON();
        return [{ label: part.label!, key: part.custom_id }];
      }
      assert.equal(components.length, 1, 'a menu has its row to itself');
      assert(part.options.length > 0, 'a menu has options');
      assert.equal(new Set(part.options.map(({ value }) => value)).size, part.options.length, 'values are unique');
      new StringSelectMenuBuilder()
        .setCustomId(part.custom_id)
        .setPlaceholder(part.placeholder!)
        .addOptions(part.options)
        .toJSON();
      return part.options.map(({ label, value }) => ({ label, key: value, menu: part }));
    });
  });
}
