import { capitalized, spoken } from '../../src/core/words';
import { RULESET_IDS } from '../../src/rules/model/basics';
import { RULING_TOPICS, type Ruling } from '../../src/rules/model/ruling';
import { RULESETS } from '../../src/rulesets';

const INTRODUCTION = `# Rulings

What Tenfoot does where a book is silent, damaged or at odds with itself. \`GET /v1/rulings\` serves the same list, and
\`npm run generate\` writes this page from it. A ruling rests on the **text** of the rules, on an **other edition**, or
on our own **judgment**.`;

function escaped(text: string): string {
  return text.replace(/[\\*_<|[]/g, '\\$&');
}

function entry(ruling: Ruling): string {
  const { id, question, answer, basis } = ruling;
  const holds = RULESET_IDS.filter((ruleset) => RULESETS[ruleset].rulings.some((each) => isSame(each, ruling)));
  return `- **\`${id}\`** (${holds.join(', ')}; ${spoken(basis)}). _${escaped(question)}_ ${escaped(answer)}`;
}

function isSame(a: Ruling, b: Ruling): boolean {
  return a.id === b.id && a.answer === b.answer;
}

export function rulingsPage(): string {
  const all = RULESET_IDS.flatMap((id) => RULESETS[id].rulings);
  const distinct = all.filter((ruling, index) => all.findIndex((each) => isSame(each, ruling)) === index);
  const sections = RULING_TOPICS.flatMap((topic) => {
    const entries = distinct.filter((ruling) => ruling.topic === topic).map(entry);
    return entries.length === 0 ? [] : [`## ${capitalized(spoken(topic))}`, entries.join('\n')];
  });
  return [INTRODUCTION, ...sections].join('\n\n');
}
