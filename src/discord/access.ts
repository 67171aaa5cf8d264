/** What the bot may do in a channel on its own, worked out from an interaction that came from there. */
import {
  type APIInteraction,
  ApplicationIntegrationType,
  ChannelType,
  PermissionFlagsBits as Flag,
  InteractionContextType,
} from 'discord-api-types/v10';
import { list } from '../model/words.ts';
import type { Access } from '../router/interaction.ts';

/** By the names in Discord's settings. */
type Needs = Readonly<Record<string, bigint>>;

const TO_SHOW: Needs = { 'View Channel': Flag.ViewChannel, 'Embed Links': Flag.EmbedLinks };
const TO_POST: Needs = { 'Send Messages': Flag.SendMessages, ...TO_SHOW };
const TO_POST_IN_THREAD: Needs = { 'Send Messages in Threads': Flag.SendMessagesInThreads, ...TO_SHOW };
const TO_PIN: Needs = { 'Pin Messages': Flag.PinMessages, 'Read Message History': Flag.ReadMessageHistory };

/** Replies need none. These are for messages that the bot posts on its own. */
export const INVITE_PERMISSIONS = Object.values({ ...TO_POST, ...TO_POST_IN_THREAD, ...TO_PIN }).reduce(
  (all, flag) => all | flag,
);

export const NO_PINS_HERE = "A voice channel's chat has no pins.";
export const JOIN_THREAD = 'To add the bot to a private thread, mention it there.';

const THREADS: unknown[] = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];
const VOICE: unknown[] = [ChannelType.GuildVoice, ChannelType.GuildStageVoice];

/** Worked out when it is read, since few commands ask. */
export class ChannelAccess implements Access {
  constructor(private readonly raw: APIInteraction) {}

  get permissions(): bigint {
    return BigInt(this.raw.app_permissions);
  }

  get cannotPost(): string | undefined {
    return whyNotPost(this.raw, this.permissions);
  }

  get mayNotPost(): string | undefined {
    return this.raw.channel?.type === ChannelType.PrivateThread ? JOIN_THREAD : undefined;
  }

  get cannotPin(): string | undefined {
    return this.cannotPost ?? whyNotPin(this.raw, this.permissions);
  }
}

function whyNotPost(raw: APIInteraction, permissions: bigint): string | undefined {
  if (raw.context === InteractionContextType.PrivateChannel) {
    return 'In a direct message between people, Discord lets a bot only reply.';
  }
  // The bot's own direct messages have no permissions to lack.
  if (!raw.guild_id) return undefined;
  if (!(ApplicationIntegrationType.GuildInstall in raw.authorizing_integration_owners)) {
    return 'The bot is not in this server, so it can only reply. Someone with Manage Server can add it.';
  }
  const type = raw.channel?.type;
  const lack = lacking(THREADS.includes(type) ? TO_POST_IN_THREAD : TO_POST, permissions);
  return lack && type === ChannelType.PrivateThread ? `${lack} ${JOIN_THREAD}` : lack;
}

function whyNotPin(raw: APIInteraction, permissions: bigint): string | undefined {
  if (VOICE.includes(raw.channel?.type)) return NO_PINS_HERE;
  return raw.guild_id ? lacking(TO_PIN, permissions) : undefined;
}

function lacking(needs: Needs, permissions: bigint): string | undefined {
  if (permissions & Flag.Administrator) return undefined;
  const names = Object.keys(needs).filter((name) => !(permissions & (needs[name] ?? 0n)));
  if (names.length === 0) return undefined;
  return `The bot needs the ${list(names)} ${names.length > 1 ? 'permissions' : 'permission'} here.`;
}
