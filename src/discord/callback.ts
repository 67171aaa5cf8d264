/** The first response to an interaction, which is most of what the bot sends, and has 3 seconds to arrive. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { RawFile, REST } from 'discord.js';
import type { KeptConnection, Response } from './kept-connection.ts';
import { DiscordAPIError } from './library.ts';

/**
 * The first try goes straight to the connection, at far less CPU. discord.js does files and any further tries.
 * `onSlow` is called, perhaps twice, unless that first try is soon answered.
 */
export async function postCallback(
  http: KeptConnection,
  rest: REST,
  route: `/${string}`,
  body: object,
  files: RawFile[] | undefined,
  onSlow: () => void,
): Promise<void> {
  if (!files?.length) {
    const response = await http.send('POST', route, JSON.stringify(body), onSlow).catch(() => undefined);
    if (response && response.status < 300) return;
    onSlow();
    if (response?.status === 429) await sleep(response.retryAfterSeconds * 1000);
    else if (response && response.status < 500) throw rejection(response, route, body);
  } else onSlow();
  await rest.post(route, { body, files, auth: false });
}

function rejection({ status, text }: Response, route: string, body: object): DiscordAPIError {
  // A proxy on the way may answer with a page in place of Discord's JSON.
  const data = text.startsWith('{') ? JSON.parse(text) : { code: 0, message: `HTTP ${status}` };
  return new DiscordAPIError(data, data.code, status, 'POST', route, { body });
}
