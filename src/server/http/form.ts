import { badInput } from '../../core/errors';
import type { Incoming } from './incoming';
import { parseJson } from '../../core/json';

const FORM = /^[\w.%[\]-]+=/;

/**
 * A body as JSON, whatever its content type says, since curl calls everything a form. A real form is refused with the
 * call that would have worked; `asInput` turns its fields into that call's JSON.
 */
export function bodyJson(
  { address, contentType, body: text }: Incoming,
  asInput: (form: URLSearchParams) => unknown,
): unknown {
  const multipart = contentType?.startsWith('multipart/') ?? false;
  if (!multipart && !FORM.test(text)) return text.trim() === '' ? undefined : parseJson(text, 'The body');
  const start = text.slice(0, 500);
  const parts = [...start.matchAll(/ name="([^"]*)"\r\n\r\n(.*)\r\n/g)].map(
    ([, name = '', value = '']): [string, string] => [name, value],
  );
  const json = JSON.stringify(asInput(new URLSearchParams(multipart ? parts : start.replaceAll('+', '%2B'))));
  throw badInput(
    `The body is a form, but this route takes JSON. Send it like this: curl ${address} ` +
      `-H 'Content-Type: application/json' -d '${json.replaceAll("'", '\\u0027')}'`,
  );
}
