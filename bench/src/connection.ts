import { once } from 'node:events';
import { connect, type Socket } from 'node:net';

export const LOOPBACK = '127.0.0.1';

/** A GET, or with a body a POST. */
export interface Request {
  readonly path: string;
  readonly body?: string;
}

const HEAD_END = Buffer.from('\r\n\r\n');
const GRAPHQL_ERRORS = Buffer.from('"errors":');
const LENGTH = /^content-length: (\d+)/im;

/**
 * One kept-alive HTTP connection, with one request at a time. Node's own client costs more a request than the servers
 * that it would be measuring, so this reads only the status, the length and whether GraphQL reports errors.
 */
export class Connection {
  private chunks: Buffer[] = [];
  private missing = 0;
  private head: string | undefined;
  private waiting: { resolve(body: Buffer): void; reject(error: Error): void } | undefined;

  private constructor(private readonly socket: Socket) {
    socket.on('data', (chunk) => this.read(chunk));
    socket.on('error', (error) => this.waiting?.reject(error));
    socket.on('close', () => this.waiting?.reject(new Error('The server closed a connection')));
  }

  static async open(port: number): Promise<Connection> {
    const socket = connect({ host: LOOPBACK, port, noDelay: true });
    await once(socket, 'connect');
    return new Connection(socket);
  }

  /** Gives the answer's body. Anything but a 200 without errors is a failure. */
  send({ path, body }: Request): Promise<Buffer> {
    const start = `${path} HTTP/1.1\r\nHost: localhost\r\n`;
    this.socket.write(
      body === undefined
        ? `GET ${start}\r\n`
        : `POST ${start}Content-Type: application/json\r\nContent-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`,
    );
    return new Promise((resolve, reject) => (this.waiting = { resolve, reject }));
  }

  close(): void {
    this.socket.destroy();
  }

  private read(chunk: Buffer): void {
    this.chunks.push(chunk);
    this.missing -= chunk.length;
    if (this.head === undefined) this.readHead();
    if (this.head === undefined || this.missing > 0) return;
    const [head, body] = [this.head, this.joined()];
    [this.head, this.chunks] = [undefined, []];
    if (head.startsWith('HTTP/1.1 200') && LENGTH.test(head) && !body.includes(GRAPHQL_ERRORS)) {
      this.waiting?.resolve(body);
    } else this.waiting?.reject(new Error(`A request failed:\n${head}\n\n${body.subarray(0, 500)}`));
  }

  private readHead(): void {
    const bytes = this.joined();
    const end = bytes.indexOf(HEAD_END);
    if (end < 0) return;
    const body = bytes.subarray(end + HEAD_END.length);
    this.head = bytes.toString('latin1', 0, end);
    this.chunks = [body];
    this.missing = Number(LENGTH.exec(this.head)?.[1] ?? 0) - body.length;
  }

  private joined(): Buffer {
    const [first] = this.chunks;
    return first !== undefined && this.chunks.length === 1 ? first : Buffer.concat(this.chunks);
  }
}
