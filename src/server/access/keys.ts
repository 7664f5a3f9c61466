import { createHash, createHmac, timingSafeEqual } from 'node:crypto';
import type { Context } from '../../operations/define';
import { plainLink } from '../../operations/define/perform';

export const SIGNATURE = 'signature';

/** Digests have one length, so comparing them gives away neither the length of a secret nor any part of it. */
function digest(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}

function signature(key: string, path: string, query: URLSearchParams): string {
  const signed = new URLSearchParams(query);
  signed.delete(SIGNATURE);
  signed.sort();
  return createHmac('sha256', key).update(`${path}?${signed}`).digest('base64url');
}

/** The API keys, and the signatures that stand in for one on the links that the service hands out. */
export class Keys {
  private readonly digests: readonly Buffer[];

  constructor(private readonly keys: readonly string[]) {
    this.digests = keys.map(digest);
  }

  get required(): boolean {
    return this.keys.length > 0;
  }

  /** A name for the key that was presented: the same on every replica, and no help in guessing the key. */
  holder(authorization: string | undefined): string | undefined {
    const presented = digest(/^Bearer +(\S+)$/i.exec(authorization ?? '')?.[1] ?? '');
    const [match] = this.digests.filter((known) => timingSafeEqual(known, presented));
    return match === undefined ? undefined : `key:${match.toString('hex', 0, 6)}`;
  }

  /** Any key's signature is good, so that links outlive the adding of a new first key. */
  signed(path: string, search: string): boolean {
    const query = new URLSearchParams(search);
    const presented = query.get(SIGNATURE);
    if (presented === null) return false;
    return this.keys.some((key) => timingSafeEqual(digest(signature(key, path, query)), digest(presented)));
  }

  linker(publicUrl = ''): Context['link'] {
    const [key] = this.keys;
    return (route, query) => {
      if (key === undefined) return publicUrl + plainLink(route, query);
      return publicUrl + plainLink(route, { ...query, [SIGNATURE]: signature(key, route, new URLSearchParams(query)) });
    };
  }
}
