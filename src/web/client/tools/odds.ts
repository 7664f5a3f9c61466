import { grouped } from '../../../core/words';
import type { Distribution } from '../../../dice/odds/distribution';
import type { Fact } from '../../../formats/card';
import { percentText } from '../../../formats/plain';
import { elsewhere, numberAt, textAt } from '../address';
import type { Call } from '../call';
import { labeled, numberField, row, textInput } from '../fields';
import { job, type Shown, type Tool } from '../tool';
import { factList, heading } from '../views/card';
import { chart } from '../views/chart';
import { link, linkRow } from '../views/links';

const SAMPLES = ['3d6', '2d20kh1', '1d6!', '(2d6+1)x10', '20d20kh10'];

interface Odds {
  readonly notation: string;
  readonly mean: number;
  readonly min: number;
  readonly max: number;
  readonly atLeast: number | null;
  readonly chanceAtLeast: number | null;
  readonly cutoff: object | null;
  readonly outcomes: Distribution;
}

function charted({ notation, mean, min, max, atLeast, chanceAtLeast, cutoff, outcomes }: Odds): Shown {
  const facts: Fact[] = [
    ['Average', grouped(mean)],
    ['Range', cutoff === null ? `${grouped(min)} to ${grouped(max)}` : `${grouped(min)} and up`],
  ];
  if (atLeast !== null && chanceAtLeast !== null)
    facts.push([`${grouped(atLeast)} or more`, percentText(chanceAtLeast)]);
  const title = `The odds of ${notation}`;
  return {
    title,
    summary: `${title}. ${facts.map((fact) => fact.join(': ')).join('. ')}.`,
    parts: [
      heading({ title, subtitle: 'Worked out exactly' }),
      factList(facts, 'headline'),
      ...chart(outcomes, atLeast),
    ],
  };
}

export const odds: Tool = {
  id: 'odds',
  name: 'Odds',
  about: 'The exact odds of any dice: kept, dropped, rerolled or exploding.',
  defaults: 'notation=4d6kh3',
  seeded: false,
  buttons: [{ label: 'Chart the odds' }],
  fields: (address) => [
    row(
      labeled('Dice', textInput('notation', textAt(address, 'notation'), { required: true })),
      numberField('At least', 'atLeast', textAt(address, 'atLeast'), { min: undefined }),
    ),
    linkRow(...SAMPLES.map((notation) => link(notation, elsewhere(address, 'odds', { notation })))),
  ],
  job(address) {
    const call: Call = {
      operation: 'diceOdds',
      kind: 'look-up',
      route: '/v1/dice/odds',
      input: { notation: textAt(address, 'notation') ?? '', atLeast: numberAt(address, 'atLeast') },
      fields: ['notation mean min max atLeast chanceAtLeast', 'cutoff { explosions }', 'outcomes { total chance }'],
    };
    return job(call, charted);
  },
};
