import type { ModuleHeading } from '../../formats/foundry/module/package';
import { linkQuery, type LinkFields } from '../common/link-query';
import type { ActionContext } from '../define';

/** Only Foundry's server follows these, and proxies take a line of 8 KB. That leaves room for a small state or pack. */
const LONGEST_QUERY = 6_000;

const BY_HAND = 'To install it, unpack its module.zip into Foundry’s Data/modules folder.';
const TOO_LONG = `No link can hold all that this module was made from. ${BY_HAND}`;
const NO_ORIGIN = `It has no link, since Tenfoot was given no PUBLIC_URL. ${BY_HAND}`;

/** Where Foundry can fetch this same module, or else a word in its description on what to do. */
export function installation(
  context: ActionContext,
  folder: `/v1/${string}`,
  fields: LinkFields,
  description: string,
): Pick<ModuleHeading, 'addresses' | 'description'> {
  const query = linkQuery(context, fields, LONGEST_QUERY);
  if (query === null) return { addresses: undefined, description: [description, TOO_LONG] };
  const manifest = context.link(`${folder}/module.json`, query);
  if (!manifest.startsWith('http')) return { addresses: undefined, description: [description, NO_ORIGIN] };
  return { addresses: { manifest, download: context.link(`${folder}/module.zip`, query) }, description: [description] };
}
