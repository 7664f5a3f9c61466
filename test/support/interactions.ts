/** Requests as Discord makes them to the built-in bot. */
import { generateKeyPairSync, sign } from 'node:crypto';
import type { TestService } from './service';

export const ROUTE = '/discord/interactions';
export const EPHEMERAL = 64;

const { publicKey, privateKey } = generateKeyPairSync('ed25519');
export const DISCORD_PUBLIC_KEY = Buffer.from(publicKey.export({ format: 'jwk' }).x!, 'base64url').toString('hex');

export type Options = Record<string, unknown>;

export function signed(body: string, key = privateKey): Record<string, string> {
  const timestamp = '1700000000';
  return {
    'Content-Type': 'application/json',
    'X-Signature-Timestamp': timestamp,
    'X-Signature-Ed25519': sign(null, Buffer.from(timestamp + body), key).toString('hex'),
  };
}

export async function interactWith(service: TestService, interaction: object, status = 200) {
  const body = JSON.stringify({ user: { id: '80351110224678912' }, ...interaction });
  return (await service.http.post(ROUTE).set(signed(body)).send(body).expect(status)).body;
}

export function listOf(options: Options): { name: string; value: unknown }[] {
  return Object.entries(options).map(([name, value]) => ({ name, value }));
}
