/** The HTTP connection to Discord, kept open so that a reply after a pause does not wait for TCP and TLS. */
import { Routes } from 'discord-api-types/v10';
import type { Dispatcher as Dispatching } from 'undici';
import { DefaultUserAgent, Dispatcher, Pool } from './library.ts';

export const PACE = {
  /** Proxies and home routers commonly drop a connection that has been idle for a minute or more. */
  quietMs: 50_000,
  /** However soon the far side closes a connection, it is opened for nothing no more often than this. */
  reopenMs: 30_000,
  /** A connection that was dropped in silence only shows itself by not answering. A reply has 3 seconds in all. */
  patienceMs: 1000,
};
const TIMEOUT_MS = 15_000;
const HEADERS = ['user-agent', DefaultUserAgent];
const JSON_HEADERS = [...HEADERS, 'content-type', 'application/json'];

export interface Response {
  status: number;
  retryAfterSeconds: number;
  text: string;
}

/** discord.js sends through it too. */
export class KeptConnection extends Dispatcher {
  private readonly origin: string;
  private readonly prefix: string;
  private pool: InstanceType<typeof Pool>;
  private timer: NodeJS.Timeout | undefined;
  private usedAt = performance.now();
  private probedAt = -Infinity;
  private isKeeping = false;

  /** `apiUrl` includes the version. */
  constructor(
    apiUrl: string,
    private readonly pace = PACE,
  ) {
    super();
    ({ origin: this.origin, pathname: this.prefix } = new URL(apiUrl));
    this.pool = this.openPool();
  }

  override dispatch(options: Dispatching.DispatchOptions, handler: Dispatching.DispatchHandlers): boolean {
    this.usedAt = performance.now();
    return this.pool.dispatch(options, handler);
  }

  keepOpen(): void {
    this.isKeeping = true;
    this.probeWhenQuiet();
  }

  async stop(): Promise<void> {
    this.isKeeping = false;
    clearTimeout(this.timer);
    await this.pool.destroy();
  }

  /** Only for requests that do no harm twice: one that is not answered soon is sent again, on a new connection. */
  send(method: 'GET' | 'POST', route: string, json?: string, onSlow?: () => void): Promise<Response> {
    const { pool } = this;
    const request = { method, path: this.prefix + route, headers: json ? JSON_HEADERS : HEADERS, body: json };
    return new Promise((resolve, reject) => {
      const onResponse = (response: Response): void => {
        clearTimeout(again);
        resolve(response);
      };
      const onError = (error: Error): void => {
        clearTimeout(again);
        this.replace(pool);
        reject(error);
      };
      const again = setTimeout(() => {
        onSlow?.();
        this.replace(pool);
        this.dispatch(request, reading(onResponse, onError));
      }, this.pace.patienceMs);
      this.dispatch(request, reading(onResponse, onError));
    });
  }

  private openPool(): InstanceType<typeof Pool> {
    // The first connection is kept in use. Those that a burst added close before they can have gone stale.
    const idleMs = this.pace.quietMs + 5000;
    const options = { keepAliveTimeout: idleMs, keepAliveMaxTimeout: idleMs, headersTimeout: TIMEOUT_MS };
    const pool = new Pool(this.origin, options);
    return pool.on('disconnect', () => {
      if (pool === this.pool) this.after(this.probedAt + this.pace.reopenMs, () => this.probe());
    });
  }

  /** Whatever took one connection has probably taken the others. */
  private replace(suspect: InstanceType<typeof Pool>): void {
    if (suspect !== this.pool || suspect.destroyed) return;
    this.pool = this.openPool();
    void suspect.close();
  }

  private probeWhenQuiet(): void {
    const { usedAt } = this;
    this.after(usedAt + this.pace.quietMs, () => (usedAt === this.usedAt ? this.probe() : this.probeWhenQuiet()));
  }

  /** The smallest request that Discord has. It needs no token, and its answer does not matter. */
  private probe(): void {
    this.probedAt = performance.now();
    this.send('GET', Routes.gateway()).catch(() => {});
    this.probeWhenQuiet();
  }

  private after(time: number, action: () => void): void {
    clearTimeout(this.timer);
    if (this.isKeeping) this.timer = setTimeout(action, Math.max(0, time - performance.now())).unref();
  }
}

/** undici's lowest level, which spares each reply a stream and a set of headers. */
function reading(onResponse: (response: Response) => void, onError: (error: Error) => void) {
  const response: Response = { status: 0, retryAfterSeconds: 0, text: '' };
  const chunks: Buffer[] = [];
  return {
    onConnect() {},
    onError,
    onHeaders(status, headers) {
      response.status = status;
      const at = status === 429 ? headers.findIndex((name) => String(name).toLowerCase() === 'retry-after') : -1;
      if (at >= 0) response.retryAfterSeconds = Number(String(headers[at + 1]));
      return true;
    },
    onData: (chunk) => chunks.push(chunk) > 0,
    onComplete() {
      if (chunks.length > 0) response.text = Buffer.concat(chunks).toString();
      onResponse(response);
    },
  } satisfies Dispatching.DispatchHandlers;
}
