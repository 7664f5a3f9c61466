import { EmbedBuilder, embedLength } from '@discordjs/builders';
import type { APIEmbed } from 'discord-api-types/v10';
import { sumBy } from '../../src/core/math';

interface Message {
  readonly embeds?: readonly APIEmbed[];
  readonly allowed_mentions?: unknown;
}

/** Fails unless Discord would take the message. The builders check each part, but not the total. */
export function expectPostable(message: Message): void {
  const { embeds = [] } = message;
  expect(embeds.length).toBeGreaterThan(0);
  for (const { title, description, color, fields, footer, image } of embeds) {
    new EmbedBuilder()
      .setTitle(title ?? null)
      .setDescription(description ?? null)
      .setColor(color ?? null)
      .setFooter(footer ?? null)
      .setImage(image?.url ?? null)
      .addFields(fields ?? []);
    expect((fields ?? []).filter(({ name, value }) => name.trim() === '' || value.trim() === '')).toEqual([]);
  }
  expect(sumBy(embeds, embedLength)).toBeLessThanOrEqual(6_000);
  expect(Buffer.byteLength(JSON.stringify(message))).toBeLessThan(11_000);
  expect(message.allowed_mentions).toEqual({ parse: [] });
}
