import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { badInput } from '../../core/errors';
import { disclosed } from '../http/problem';
import type { Reply } from '../http/reply';
import { packageVersion } from '../package';
import type { Answer } from './answer';
import type { Asking } from './interaction';
import { refusalMessage } from './refusal';

const TIMEOUT_MS = 15_000;
/** An edit can overtake the deferral that it follows, and Discord then answers 404. */
const PAUSES_MS = [500, 1_500];
const PASSING = [404, 429, 500, 502, 503, 504];
const NOT_TAKEN = 'Discord did not take the answer. Try again, or tell whoever runs this bot.';
const FILES_NOT_TAKEN = 'Discord did not take the map. The bot may lack the right to attach files here.';

/** The path of the message that an interaction's answer made. It holds the token, so it is never logged. */
export function originalOf({ application_id: application, token }: Asking): string {
  if (application === undefined || token === undefined)
    throw badInput(
      'The interaction has no application_id or no token.',
      token === undefined ? 'token' : 'application_id',
    );
  return `/webhooks/${application}/${encodeURIComponent(token)}/messages/@original`;
}

/** Privacy was settled by the deferral, and an edit may not name it. */
function formOf({ data: { flags: _flags, ...message }, files = [] }: Answer): FormData {
  const form = new FormData();
  const attachments = files.map(({ filename, description }, id) => ({ id, filename, description }));
  form.set('payload_json', JSON.stringify({ ...message, attachments }));
  for (const [id, { filename, base64 }] of files.entries()) {
    form.set(`files[${id}]`, new Blob([Buffer.from(base64, 'base64')], { type: 'image/png' }), filename);
  }
  return form;
}

/** What to tell a user who would otherwise watch the bot think for a quarter of an hour. */
function lesser({ data, files }: Answer): Answer {
  if (files === undefined) return { data: { content: NOT_TAKEN } };
  const content = [data.content ?? [], FILES_NOT_TAKEN].flat().join('\n');
  return { data: { ...data, content, embeds: data.embeds?.map(({ image: _image, ...embed }) => embed) } };
}

/** Puts deferred answers in their messages. These are the only calls that the service makes to Discord. */
export class Edits {
  private readonly pending = new Set<Promise<void>>();
  private readonly headers = { 'user-agent': `DiscordBot (tenfoot, ${packageVersion()})` };

  constructor(
    private readonly apiUrl: string,
    private readonly log: Logger,
  ) {}

  /** `id` is that of the request, whose own log line is written before the work ends. */
  follow(original: string, reply: Promise<Reply>, id: string): void {
    const edit = this.deliver(original, reply, this.log.child({ id })).finally(() => this.pending.delete(edit));
    this.pending.add(edit);
  }

  async finished(): Promise<void> {
    await Promise.all(this.pending);
  }

  private async deliver(original: string, reply: Promise<Reply>, log: Logger): Promise<void> {
    let answer: Answer;
    try {
      answer = JSON.parse(Buffer.from((await reply).body).toString());
    } catch (thrown) {
      const error = disclosed(thrown);
      if (error === thrown) log.info({ code: error.code }, 'A deferred answer was refused');
      else log.error({ err: thrown }, 'A deferred answer failed');
      answer = { data: refusalMessage(error) };
    }
    if (!(await this.edit(original, answer, PAUSES_MS, log))) await this.edit(original, lesser(answer), [], log);
  }

  private async edit(original: string, answer: Answer, pauses: readonly number[], log: Logger): Promise<boolean> {
    const { status, cause } = await this.patch(original, answer);
    if (status === 200) return true;
    const [pause, ...later] = pauses;
    if (pause !== undefined && (status === undefined || PASSING.includes(status))) {
      await sleep(pause);
      return this.edit(original, answer, later, log);
    }
    log.error({ status, cause }, 'Discord did not take an edit');
    return false;
  }

  private async patch(original: string, answer: Answer): Promise<{ status?: number; cause?: string }> {
    try {
      const response = await fetch(this.apiUrl + original, {
        method: 'PATCH',
        headers: this.headers,
        body: formOf(answer),
        redirect: 'manual',
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      // Only Discord's number for the fault is kept, since a proxy's page may quote the address.
      return { status: response.status, cause: /"code": ?(\d+)/.exec(await response.text())?.[1] };
    } catch (error) {
      // So may an error's message.
      const { name, cause } = error as Error & { cause?: NodeJS.ErrnoException };
      return { cause: cause?.code ?? name };
    }
  }
}
