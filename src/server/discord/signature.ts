import { createPublicKey, verify } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { TenfootError } from '../../core/errors';

const SIGNATURE = /^[0-9a-f]{128}$/i;

/**
 * Gives the check that a body, byte for byte as it arrived, was signed for the application with this key. The
 * timestamp's age is not checked: Discord states no limit, and a replayed request changes nothing.
 */
export function signatureCheck(publicKeyHex: string): (headers: IncomingHttpHeaders, body: Buffer) => void {
  const x = Buffer.from(publicKeyHex, 'hex').toString('base64url');
  const key = createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x } });
  return ({ 'x-signature-ed25519': signature, 'x-signature-timestamp': timestamp }, body) => {
    const signed =
      typeof timestamp === 'string' &&
      typeof signature === 'string' &&
      SIGNATURE.test(signature) &&
      verify(null, Buffer.concat([Buffer.from(timestamp), body]), key, Buffer.from(signature, 'hex'));
    if (signed) return;
    throw new TenfootError(
      'UNAUTHORIZED',
      'The signature is missing or wrong. Only Discord calls this route, and DISCORD_PUBLIC_KEY must be its application’s key.',
    );
  };
}
