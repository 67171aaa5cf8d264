import { createHash, randomUUID } from 'node:crypto';
import type { REST } from 'discord.js';
import { type APIMessage, RESTJSONErrorCodes as Code, Routes } from 'discord-api-types/v10';
import { ChannelError, type Channels } from '../router/interaction.ts';
import { JOIN_THREAD, NO_PINS_HERE } from './access.ts';
import { DiscordAPIError } from './library.ts';
import { whyBlocked } from './moderation.ts';
import { editedMessage, newMessage } from './payload.ts';

const NONCE_LENGTH = 25;
const TO_POST = 'the Send Messages (or Send Messages in Threads) and Embed Links permissions';
const TO_PIN = 'the Pin Messages and Read Message History permissions';

export function discordChannels(rest: REST): Channels {
  return {
    async post(channelId, message, key = randomUUID()) {
      const { body, files } = newMessage(message);
      // discord.js sends a failed request again, and the nonce keeps that from posting twice.
      const nonce = createHash('sha256').update(`${channelId} ${key}`).digest('hex').slice(0, NONCE_LENGTH);
      const once = { ...body, nonce, enforce_nonce: true };
      const posted = await needing(TO_POST, rest.post(Routes.channelMessages(channelId), { body: once, files }));
      return (posted as APIMessage).id;
    },
    async edit(channelId, messageId, message) {
      await needing(TO_POST, rest.patch(Routes.channelMessage(channelId, messageId), editedMessage(message)));
    },
    async pin(channelId, messageId) {
      await needing(TO_PIN, rest.put(Routes.channelMessagesPin(channelId, messageId)));
    },
    async unpin(channelId, messageId) {
      await needing(TO_PIN, rest.delete(Routes.channelMessagesPin(channelId, messageId)));
    },
  };
}

async function needing(permission: string, request: Promise<unknown>): Promise<unknown> {
  try {
    return await request;
  } catch (error) {
    throw (error instanceof DiscordAPIError && toChannelError(error, permission)) || error;
  }
}

function toChannelError(error: DiscordAPIError, permission: string): ChannelError | undefined {
  const blocked = whyBlocked(error);
  if (blocked) return new ChannelError('blocked', blocked);
  switch (error.code) {
    case Code.UnknownMessage:
    case Code.UnknownChannel:
      return new ChannelError('gone', 'The message or its channel has been deleted.');
    case Code.InvalidActionOnArchivedThread:
    case Code.ThreadLocked:
      return new ChannelError('archived', 'This thread is archived or locked.');
    case Code.MissingAccess:
      return new ChannelError(
        'forbidden',
        `The bot cannot see this channel. ${JOIN_THREAD} Anywhere else it needs the View Channel permission.`,
      );
    // Despite its name, this is what a pin in a voice channel's chat gets.
    case Code.MessageCanOnlyBePinnedInTheChannelItWasSentIn:
      return new ChannelError('forbidden', NO_PINS_HERE);
    case Code.CannotExecuteActionOnThisChannelType:
      return new ChannelError('forbidden', 'Discord does not allow that in this kind of channel.');
    case Code.MissingPermissions:
      return new ChannelError('forbidden', `The bot needs ${permission} here.`);
    case Code.MaximumNumberOfPinsReachedForTheChannel:
      return new ChannelError('forbidden', 'This channel has all the pins that Discord allows. Unpin one first.');
    default:
      return undefined;
  }
}
