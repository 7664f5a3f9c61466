import { type APIActionRowComponent, type APIButtonComponent, ButtonStyle, ComponentType } from 'discord-api-types/v10';
import { z } from 'zod';

const URL_LENGTH = 512;
const ID_LENGTH = 100;

const mapped = z.object({
  result: z.object({
    links: z.object({ html: z.string(), zip: z.string() }),
    floors: z.array(z.object({ links: z.object({ png: z.string(), playerPng: z.string() }) })),
  }),
});

export function rerollButton(id: string): APIButtonComponent {
  const button = { type: ComponentType.Button, style: ButtonStyle.Secondary } as const;
  if (id.length <= ID_LENGTH) return { ...button, label: 'Roll again', custom_id: id };
  return { ...button, label: 'Too long to roll again by button', custom_id: 'too-long', disabled: true };
}

/** For an answer that has maps. Every link gives away the seed, so these belong in private replies alone. */
export function mapButtons(answer: unknown): APIButtonComponent[] {
  const dungeon = mapped.safeParse(answer).data?.result;
  const floor = dungeon?.floors[0];
  if (dungeon === undefined || floor === undefined) return [];
  const links = {
    'Referee’s map': floor.links.png,
    'Players’ map': floor.links.playerPng,
    'Key to print': dungeon.links.html,
    'All files': dungeon.links.zip,
  };
  return Object.entries(links)
    .filter(([, url]) => url.startsWith('http') && url.length <= URL_LENGTH)
    .map(([label, url]) => ({ type: ComponentType.Button, style: ButtonStyle.Link, label, url }));
}

export function rowsOf(buttons: APIButtonComponent[]): APIActionRowComponent<APIButtonComponent>[] {
  return buttons.length === 0 ? [] : [{ type: ComponentType.ActionRow, components: buttons }];
}
