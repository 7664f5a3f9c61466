import type { HiringAnswer } from '../model/edition/campaign';
import type { Ruleset } from '../model/ruleset';
import type { Table } from '../model/schemas/table';
import { bandRows } from '../model/table-rows';
import { HIRING_DICE } from './retainers';

const LOWEST_ROLL = 2;

const ANSWERS: Readonly<Record<HiringAnswer, string>> = {
  INSULTED: 'Refuses, and later offers in the area are at -1',
  REFUSES: 'Refuses',
  ACCEPTS: 'Accepts',
  EAGER: 'Accepts, with 1 more morale',
};

export function campaignTables({ campaign }: Ruleset): Table[] {
  const { byPartySize, reactions } = campaign.retainers;
  const limits = byPartySize && {
    id: 'retainer-limits',
    name: 'Retainer Limits',
    description: 'How many retainers a party may hire.',
    columns: ['Player characters', 'Retainers'],
    rows: [
      ...byPartySize.map((most, index) => ({ cells: [index + 1, most] })),
      { cells: [`${byPartySize.length + 1} or more`, 0] },
    ],
  };
  const answers = reactions && {
    id: 'retainer-reactions',
    name: 'Retainer Reactions',
    description: 'The answer to an offer of service. Add the employer’s Charisma adjustment.',
    die: HIRING_DICE,
    columns: ['Answer'],
    rows: bandRows(reactions, ({ answer }) => ({ cells: [answer ? ANSWERS[answer] : 'Roll again'] }), LOWEST_ROLL),
  };
  return [limits, answers].filter((table) => table !== undefined);
}
