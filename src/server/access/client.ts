import type { IncomingMessage } from 'node:http';
import { BlockList, isIP, type Socket } from 'node:net';
import { memoized } from '../../core/memo';

/** How many proxies stand in front of the service, or which addresses they have. */
type Proxies = number | BlockList;

const WORDS = new Map([
  ['true', 1],
  ['false', 0],
]);

function family(address: string): 'ipv4' | 'ipv6' {
  return isIP(address) === 6 ? 'ipv6' : 'ipv4';
}

export function parseProxies(text: string): Proxies | undefined {
  const count = /^\d{1,2}$/.test(text) ? Number(text) : WORDS.get(text.toLowerCase());
  if (count !== undefined) return count;
  const list = new BlockList();
  for (const entry of text.replace('loopback', '127.0.0.0/8,::1').split(',')) {
    const [, address = '', bits] = /^([^/]+)(?:\/(\d{1,3}))?$/.exec(entry.trim()) ?? [];
    const width = family(address) === 'ipv6' ? 128 : 32;
    if (isIP(address) === 0 || Number(bits ?? width) > width) return undefined;
    list.addSubnet(address, Number(bits ?? width), family(address));
  }
  return list;
}

/** Some proxies add the port, and a dual-stack socket wraps IPv4 addresses. */
function bare(address: string): string {
  return address.trim().replace(/^(?:::ffff:)?([\d.]+)(?::\d+)?$|^\[(.+)\](?::\d+)?$/i, '$1$2');
}

const peerOf = memoized((socket: Socket) => bare(socket.remoteAddress ?? 'unknown'));

/** One IPv6 subscriber has a whole /64 to pick addresses from. */
function subscriber(address: string): string {
  if (!address.includes(':')) return address;
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter((group) => group !== ''));
  const groups = [...head, ...Array<string>(Math.max(0, 8 - head.length - tail.length)).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16).toString(16))
    .join(':');
}

/** The nearest address that is not a trusted proxy's. What lies to the left of it, the client wrote itself. */
export function clientAddress({ socket, headers }: IncomingMessage, proxies: Proxies): string {
  let address = peerOf(socket);
  if (proxies === 0) return subscriber(address);
  const forwarded = String(headers['x-forwarded-for'] ?? '').split(',');
  for (let hops = 0; typeof proxies === 'number' ? hops < proxies : proxies.check(address, family(address)); hops++) {
    const next = bare(forwarded.pop() ?? '');
    if (isIP(next) === 0) break;
    address = next;
  }
  return subscriber(address);
}
