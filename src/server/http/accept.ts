import Negotiator from 'negotiator';

/** Each of our types has one form, so a `charset` or a `variant` is no reason to pass it over. */
const PARAMETERS = /;(?!\s*q=)[^;,]*/gi;

/** The one of `offers` that an `Accept` header likes best. */
export function preferredType(accept: string, offers: string[]): string | undefined {
  return new Negotiator({ headers: { accept: accept.replace(PARAMETERS, '') } }).mediaType(offers);
}
