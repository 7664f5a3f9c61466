import { z } from 'zod';
import { RULINGS, TERMS } from '../../catalog/catalogs';
import type { RulingRecord } from '../../catalog/ruling-record';
import { spoken } from '../../core/words';
import type { Ruleset } from '../../rules/model/ruleset';
import { RULING_BASES, RULING_TOPICS } from '../../rules/model/ruling';
import { enumType, objectType } from '../define';
import { allows, anyOf, cachedView, defineList, defineLookup, recordFields, recordView } from './lookup';

const TermType = objectType('Term', 'A word of the game, and what it means.', recordFields, {
  card: (term) => ({ title: term.name, blocks: [{ text: term.description }] }),
});

const terms = { catalog: TERMS, type: TermType, view: cachedView(recordView) };

export const glossary = defineList({
  ...terms,
  name: 'glossary',
  route: '/v1/glossary',
  description: 'List the words of the game, each with its meaning.',
  filters: {},
  columns: { Term: (term) => term.name, Meaning: (term) => term.description },
  example: { limit: 3 },
});

export const term = defineLookup({
  ...terms,
  name: 'term',
  route: '/v1/glossary/{id}',
  description: 'Look up one word of the game. Abbreviations such as `AC` work too.',
  example: { id: 'thac0' },
});

const TopicType = enumType('RulingTopic', 'The part of the game that a ruling concerns.', RULING_TOPICS);
const BasisType = enumType(
  'RulingBasis',
  'What a ruling mainly rests on: the rules’ own text, a related edition, or our judgment.',
  RULING_BASES,
);

const RulingType = objectType(
  'Ruling',
  'What Tenfoot does where a book is silent, damaged or at odds with itself.',
  {
    ...recordFields,
    topic: TopicType.describe('The part of the game that it concerns.'),
    question: z.string().describe('What the book leaves open.'),
    answer: z.string().describe('What Tenfoot does.'),
    basis: BasisType.describe('What the answer mainly rests on.'),
  },
  {
    card: (ruling) => ({
      title: ruling.name,
      subtitle: `A ruling on ${spoken(ruling.topic)}, resting on ${spoken(ruling.basis)}`,
      blocks: [{ text: ruling.question }, { heading: 'Ruling', text: ruling.answer }],
    }),
  },
);

const register = {
  catalog: RULINGS,
  type: RulingType,
  view: cachedView((ruleset: Ruleset, record: RulingRecord) => ({ ...record, ...recordView(ruleset, record) })),
};

export const rulings = defineList({
  ...register,
  name: 'rulings',
  route: '/v1/rulings',
  description: 'List the rulings made where a book is silent, damaged or at odds with itself.',
  filters: {
    topic: anyOf(TopicType, 'Keep rulings on these topics.'),
    basis: anyOf(BasisType, 'Keep rulings that rest on one of these.'),
  },
  where:
    ({ topic, basis }) =>
    (ruling) =>
      allows(topic, ruling.topic) && allows(basis, ruling.basis),
  sorts: { topic: (ruling) => ruling.topic },
  columns: { Id: (ruling) => ruling.id, Ruling: (ruling) => ruling.answer },
  example: { topic: ['COMBAT'], limit: 3 },
});

export const ruling = defineLookup({
  ...register,
  name: 'ruling',
  route: '/v1/rulings/{id}',
  description: 'Look up one ruling.',
  example: { id: 'natural-one' },
});
