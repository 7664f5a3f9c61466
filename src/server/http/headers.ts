import type { Exchange } from './exchange';
import type { Reply } from './reply';

const EXPOSED =
  'Content-Disposition, ETag, RateLimit-Limit, RateLimit-Policy, RateLimit-Remaining, RateLimit-Reset, Retry-After, X-Request-Id, X-Seed';
/** Nothing that the API sends may run a script. A room key or a map may style itself and embed a picture. */
const CONTENT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'";
const VARY = 'Accept, Accept-Encoding';

/** The security and CORS headers of every answer. `origins` left out allows any. */
export function addCommonHeaders({ headers, request }: Exchange, origins: readonly string[] | undefined): void {
  headers['content-security-policy'] = CONTENT_POLICY;
  headers['x-content-type-options'] = 'nosniff';
  // An address may hold a seed or a signature.
  headers['referrer-policy'] = 'no-referrer';
  headers['cross-origin-resource-policy'] = 'cross-origin';
  headers.vary = origins === undefined ? VARY : `${VARY}, Origin`;
  const { origin } = request.headers;
  if (origins === undefined) headers['access-control-allow-origin'] = '*';
  else if (origin !== undefined && origins.includes(origin)) headers['access-control-allow-origin'] = origin;
  if (origin !== undefined) headers['access-control-expose-headers'] = EXPOSED;
}

export function preflight({ request }: Exchange): Reply {
  return {
    status: 204,
    body: '',
    headers: {
      'access-control-allow-methods': 'GET, HEAD, POST',
      'access-control-allow-headers':
        request.headers['access-control-request-headers'] ?? 'Authorization, Content-Type',
      'access-control-max-age': '86400',
    },
  };
}

/** The one of `offers` that an `Accept` header likes best; the earliest named wins a tie. */
export function preferred(accept: string, offers: readonly string[]): string | undefined {
  let best: { offer: string; weight: number } | undefined;
  for (const entry of accept.toLowerCase().split(',')) {
    const range = entry.split(';', 1).join('').trim();
    const wild = range.endsWith('*');
    const offer = offers.find((each) => (wild ? each.startsWith(range.replace(/\*.*/, '')) : each === range));
    const weight = Number(/;\s*q=([\d.]+)/.exec(entry)?.[1] ?? 1) - (wild ? 0.0001 : 0);
    if (offer !== undefined && weight > (best?.weight ?? 0)) best = { offer, weight };
  }
  return best?.offer;
}
