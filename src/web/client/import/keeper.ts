import type { Problem } from '../../../core/errors';
import { textAt, type Address } from '../address';
import { post, Refusal } from '../api';
import { h, onceButton } from '../dom';
import { keepCharacters, keptCharacters, type KeptCharacter } from '../kept/characters';
import { keepPack, keptPack, LIST_NAMES, LISTS, nameOf, type List, type Pack, type PackRecord } from '../kept/pack';
import { missingRecord } from '../plain-words';
import { trouble } from '../views/refusal';

interface Check {
  readonly problems: readonly Problem[];
  readonly warnings: readonly Problem[];
  readonly pack: Pack | null;
}

function recordAt(path: string, pack?: Pack): { readonly list?: List; readonly record?: PackRecord } {
  const [first, index] = path.split('.');
  const list = LIST_NAMES.find((each) => each === first);
  return { list, record: list && pack?.[list]?.[Number(index)] };
}

/** Says which record needs the one that a change would leave the pack without. */
function asNeed(problem: Problem, pack: Pack): Problem {
  const [{ list, record }, missing] = [recordAt(problem.path, pack), missingRecord(problem.message)];
  if (list === undefined || record === undefined || missing === undefined) return problem;
  const [noun] = LISTS[list];
  const message = `The ${noun} “${nameOf(record)}” uses ${missing}, which the pack would lack. Change or remove that ${noun} first.`;
  return { path: '', message };
}

/** With the record's name in the place of its path. */
export function problemText({ path, message }: Problem, pack?: Pack): string {
  const { record } = recordAt(path, pack);
  const where = record === undefined ? path : nameOf(record);
  return where === '' || message.startsWith(where) ? message : `${where}: ${message}`;
}

export function refusalFor(problems: readonly Problem[], pack?: Pack): Refusal {
  const lines = new Set(problems.map((problem) => problemText(problem, pack)));
  const errors = [...lines].map((message) => ({ path: '', message }));
  return new Refusal('The pack has problems.', { errors });
}

/** Makes every change to what is kept. Each is checked first, is told of, and can be undone. */
export class Keeper {
  readonly notice = h('div', { class: 'notice', tabindex: -1 });
  /** Those of the kept pack, under the ruleset that is chosen. */
  problems: readonly Problem[] = [];
  /** Changes wait for one another, so that none is made to a pack that another is about to replace. */
  private queue = Promise.resolve();

  constructor(
    readonly address: Address,
    private readonly redraw: () => void,
  ) {}

  check(pack: Pack | string): Promise<Check> {
    return post<Check>('/v1/packs/check', { pack, ruleset: textAt(this.address, 'ruleset') });
  }

  /** `edit` gives the new pack, and what to say of it. */
  changePack(edit: (pack: Pack) => Promise<readonly [Pack, string]> | readonly [Pack, string]): void {
    this.queue = this.queue.then(async () => {
      try {
        const [before, { problems: known }] = [keptPack(), this];
        const [after, outcome] = await edit(before);
        const { problems } = await this.check(after);
        // A pack that is already at fault must be open to mending, a step at a time.
        const old = new Set(known.map((each) => problemText(each, before)));
        const added = problems.filter((each) => !old.has(problemText(each, after)));
        if (added.length > 0)
          throw refusalFor(
            added.map((each) => asNeed(each, after)),
            after,
          );
        const keep = (pack: Pack, its: readonly Problem[]): void => {
          keepPack(pack);
          this.problems = its;
        };
        keep(after, problems);
        this.tell(outcome, () => keep(before, known));
      } catch (error) {
        this.report('Your pack is as it was.', error, () => this.changePack(edit));
      }
    });
  }

  changeCharacters(change: () => void, outcome: string): void {
    const before: readonly KeptCharacter[] = keptCharacters();
    change();
    this.tell(outcome, () => keepCharacters(before));
  }

  report(lead: string, error: unknown, retry?: () => void): void {
    const close = onceButton('Close', () => this.tell(''), { class: 'quiet' });
    this.notice.replaceChildren(trouble(lead, error, retry), close);
    this.notice.focus({ preventScroll: true });
  }

  private tell(outcome: string, undo?: () => void): void {
    const takeBack = (): void => {
      undo?.();
      this.tell('Undone.');
    };
    const parts = [h('p', {}, outcome), ...(undo ? [onceButton('Undo', takeBack, { class: 'plain' })] : [])];
    this.notice.replaceChildren(...(outcome === '' ? [] : parts));
    this.redraw();
  }
}
