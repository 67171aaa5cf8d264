/** Discord's raw interactions as the router's. */
import {
  type APIApplicationCommandInteractionDataOption,
  type APIChatInputApplicationCommandInteractionData,
  type APIInteraction,
  ApplicationCommandType,
  InteractionType,
  ApplicationCommandOptionType as OptionType,
  PermissionFlagsBits,
} from 'discord-api-types/v10';
import type { Caller, Interaction, OptionValue } from '../router/interaction.ts';
import { ChannelAccess } from './access.ts';
import { toUpload } from './uploads.ts';

const MANAGES_SERVER = PermissionFlagsBits.ManageGuild | PermissionFlagsBits.Administrator;

/** Undefined for a kind that the bot never asked for. */
export function toInteraction(raw: APIInteraction, apiUrl: string): Interaction | undefined {
  const { id, guild_id: serverId } = raw;
  const channelId = raw.channel?.id ?? raw.channel_id;
  const caller = callerOf(raw);
  if (!channelId || !caller) return undefined;
  const access = new ChannelAccess(raw);
  switch (raw.type) {
    case InteractionType.ApplicationCommand: {
      if (raw.data.type !== ApplicationCommandType.ChatInput) return undefined;
      const { path, options } = readCommand(raw.data, apiUrl);
      return { kind: 'command', id, channelId, serverId, caller, access, path, options };
    }
    case InteractionType.ApplicationCommandAutocomplete:
      return { kind: 'autocomplete', id, channelId, serverId, caller, access, ...readCommand(raw.data, apiUrl) };
    case InteractionType.MessageComponent: {
      const values = 'values' in raw.data ? raw.data.values : [];
      return { kind: 'component', id, channelId, serverId, caller, access, customId: raw.data.custom_id, values };
    }
    case InteractionType.ModalSubmit: {
      const fields = Object.fromEntries(raw.data.components.flatMap(fieldsOf));
      return { kind: 'form', id, channelId, serverId, caller, access, customId: raw.data.custom_id, fields };
    }
    default:
      return undefined;
  }
}

function callerOf({ member, user = member?.user, guild_id: serverId }: APIInteraction): Caller | undefined {
  if (!user) return undefined;
  return {
    id: user.id,
    name: member?.nick ?? user.global_name ?? user.username,
    managesServer: (BigInt(member?.permissions ?? 0) & MANAGES_SERVER) !== 0n,
    // Discord leaves @everyone, whose id is the server's, out of a member's roles.
    roleIds: member && serverId ? [...member.roles, serverId] : [],
  };
}

function readCommand(
  data: Pick<APIChatInputApplicationCommandInteractionData, 'name' | 'resolved'> & {
    options?: APIApplicationCommandInteractionDataOption[];
  },
  apiUrl: string,
): { path: string; options: Record<string, OptionValue>; focused: string } {
  const command = { path: data.name, options: {} as Record<string, OptionValue>, focused: '' };
  const read = (option: APIApplicationCommandInteractionDataOption): void => {
    if (option.type === OptionType.Subcommand || option.type === OptionType.SubcommandGroup) {
      command.path += ` ${option.name}`;
      for (const inner of option.options ?? []) read(inner);
    } else if (option.type === OptionType.Attachment) {
      // While the user is still typing there is only an id.
      const attachment = data.resolved?.attachments?.[option.value];
      if (attachment) command.options[option.name] = toUpload(attachment, apiUrl);
    } else {
      command.options[option.name] = option.value;
      if ('focused' in option && option.focused) command.focused = option.name;
    }
  };
  for (const option of data.options ?? []) read(option);
  return command;
}

interface Submitted {
  type: number;
  custom_id?: string;
  value?: string | boolean | null;
  values?: string[];
  component?: Submitted;
  components?: Submitted[];
}

function fieldsOf({ custom_id: name, value, values, component, components }: Submitted): [string, string][] {
  if (name !== undefined) return [[name, String(value ?? values?.[0] ?? '')]];
  return (component ? [component] : (components ?? [])).flatMap(fieldsOf);
}
