import { RECORD_KINDS, search as searchCatalog } from '../../catalog/search';
import { spoken } from '../../core/words';
import { nameField, supplementsField } from '../common/basics';
import { defineQuery, enumType, objectType } from '../define';
import { anyOf, pageFields, pageType, recordFields, recordView } from './lookup';

const KindType = enumType('RecordKind', 'A kind of record that can be looked up.', RECORD_KINDS);

const HitType = objectType('SearchHit', 'A record that a search found.', {
  kind: KindType.describe('Which look-up gives the whole record.'),
  ...recordFields,
});

export const search = defineQuery({
  name: 'search',
  route: '/v1/search',
  method: 'GET',
  topic: 'Look-ups',
  description:
    'Search every kind of record at once. The best match comes first: a name outranks a description, and unfinished words and typos are forgiven, so it suits autocomplete.',
  input: {
    q: nameField('What has been typed so far.'),
    kind: anyOf(KindType, 'Keep these kinds of record.'),
    supplements: supplementsField,
    ...pageFields(50),
  },
  output: pageType(HitType, 'Search results', {
    Name: (hit) => hit.name,
    Kind: (hit) => spoken(hit.kind),
    Id: (hit) => hit.id,
  }),
  example: { q: 'gno', limit: 3 },
  cost: () => 100,
  run({ q, kind, supplements, limit, offset }, { ruleset }) {
    const hits = searchCatalog(ruleset, q, { kinds: kind, supplements });
    const items = hits
      .slice(offset, offset + limit)
      .map((hit) => ({ kind: hit.kind, ...recordView(ruleset, hit.record) }));
    return { total: hits.length, items };
  },
});
