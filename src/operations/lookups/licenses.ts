import { z } from 'zod';
import { LICENSES } from '../../rulesets/licenses';
import { defineQuery, objectType } from '../define';

const LicenseType = objectType('License', 'The terms for one part of Tenfoot.', {
  name: z.string().describe('The license’s name.'),
  covers: z.string().describe('What is under it.'),
  notice: z.string().describe('What anyone who passes that part on should say with it.'),
  file: z.string().describe('Where the package keeps its text.'),
  fullText: z.string().describe('The whole license, with its copyright notices.'),
});

const LicenseListType = objectType(
  'LicenseList',
  'The licenses that Tenfoot and its data are under.',
  {
    total: z.int().describe('How many there are.'),
    items: z.array(LicenseType).describe('The licenses.'),
  },
  {
    card: ({ items }) => ({
      title: 'Licenses',
      blocks: [
        ...items.map(({ name, covers, notice }) => ({ heading: name, text: `${covers} ${notice}` })),
        ...items.map(({ file, fullText }) => ({ heading: file, text: fullText })),
      ],
    }),
  },
);

export const licenses = defineQuery({
  name: 'licenses',
  route: '/v1/licenses',
  method: 'GET',
  topic: 'Look-ups',
  description: 'Read the licenses of the code and of the game data, in full. The BX data is Open Game Content.',
  input: {},
  output: LicenseListType,
  example: {},
  run: () => ({ total: LICENSES.length, items: LICENSES }),
});
