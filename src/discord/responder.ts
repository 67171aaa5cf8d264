/** Sends the reply to one interaction. */

import type { RawFile, REST } from 'discord.js';
import {
  type APIInteraction,
  InteractionResponseType as Callback,
  MessageFlags,
  RESTJSONErrorCodes,
  Routes,
} from 'discord-api-types/v10';
import type { Message, Reply } from '../router/interaction.ts';
import { postCallback } from './callback.ts';
import type { EditOrder } from './edit-order.ts';
import type { KeptConnection } from './kept-connection.ts';
import { DiscordAPIError } from './library.ts';
import { whyBlocked } from './moderation.ts';
import { editedMessage, newMessage } from './payload.ts';

/** Discord drops an interaction that has no response after 3 seconds, though discord.js goes on trying for a minute. */
const GIVE_UP_MS = 3500;

export class Responder {
  private acknowledged = false;

  constructor(
    private readonly rest: REST,
    private readonly http: KeptConnection,
    private readonly raw: Pick<APIInteraction, 'id' | 'token' | 'application_id' | 'message'>,
    private readonly order: EditOrder,
    /** Called if the first response is still unanswered when it can no longer count. */
    private readonly onOverdue: () => void,
  ) {}

  async send(reply: Exclude<Reply, { kind: 'repeat' }>): Promise<void> {
    switch (reply.kind) {
      case 'suggestions':
        return this.respond(Callback.ApplicationCommandAutocompleteResult, { choices: reply.suggestions });
      case 'form':
        return this.respond(Callback.Modal, reply.form);
      case 'deferred':
        await this.defer(reply);
        break;
      case 'update':
        await this.update(reply.message);
        break;
      default: {
        const { body, files } = newMessage(reply.message);
        await this.respond(Callback.ChannelMessageWithSource, body, files);
      }
    }
    for (const message of reply.followUps ?? []) await this.followUp(message);
  }

  /** When Discord rejected what a reply held, tells the caller rather than leave them waiting. */
  async explain(error: unknown): Promise<void> {
    if (!(error instanceof DiscordAPIError) || (error.status !== 400 && error.status !== 413)) return;
    const why = whyBlocked(error) ?? 'Discord would not show the reply to that.';
    const message = { content: `${why} Anything that the command changed is saved: see /status.`, private: true };
    await (this.acknowledged ? this.followUp(message) : this.send({ kind: 'message', message }));
  }

  private update(message: Message): Promise<void> {
    const { id, application_id: applicationId, token, message: source } = this.raw;
    const { body, files } = editedMessage(message);
    return this.order.edit(
      source?.id ?? id,
      () => this.respond(Callback.UpdateMessage, body, files),
      () => this.rest.patch(Routes.webhookMessage(applicationId, token), { body, files, auth: false }),
    );
  }

  private async defer(reply: Reply & { kind: 'deferred' }): Promise<void> {
    const flags = reply.private ? MessageFlags.Ephemeral : undefined;
    await this.respond(Callback.DeferredChannelMessageWithSource, { flags });
    const message = await reply.finish();
    const placeholder = Routes.webhookMessage(this.raw.application_id, this.raw.token);
    if (message.private && !reply.private) {
      // While the placeholder stands, a follow-up would fill it in public whatever its flags said.
      await this.rest.delete(placeholder, { auth: false });
      await this.followUp(message);
    } else {
      await this.rest.patch(placeholder, { ...editedMessage(message), auth: false });
    }
  }

  private async respond(type: Callback, data: object, files?: RawFile[]): Promise<void> {
    const giveUpAt = performance.now() + GIVE_UP_MS;
    let overdue: NodeJS.Timeout | undefined;
    const onSlow = (): void => {
      overdue ??= setTimeout(this.onOverdue, giveUpAt - performance.now());
    };
    try {
      const route = Routes.interactionCallback(this.raw.id, this.raw.token);
      await postCallback(this.http, this.rest, route, { type, data }, files, onSlow);
    } catch (error) {
      // A retry meets this when the first try got through and only its answer was lost.
      const { InteractionHasAlreadyBeenAcknowledged: repeated } = RESTJSONErrorCodes;
      if (!(error instanceof DiscordAPIError && error.code === repeated)) throw error;
    } finally {
      clearTimeout(overdue);
    }
    this.acknowledged = true;
  }

  private async followUp(message: Message): Promise<void> {
    const route = Routes.webhook(this.raw.application_id, this.raw.token);
    await this.rest.post(route, { ...newMessage(message), auth: false });
  }
}
