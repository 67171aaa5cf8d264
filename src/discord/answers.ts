import type { APIInteraction, REST } from 'discord.js';
import type { Bot } from '../router/interaction.ts';
import { EditOrder } from './edit-order.ts';
import { Gathering } from './gathering.ts';
import { toInteraction } from './incoming.ts';
import type { KeptConnection } from './kept-connection.ts';
import { type Logger, report } from './log.ts';
import { whyBlocked } from './moderation.ts';
import { Responder } from './responder.ts';

/** Carries each interaction to the bot and its reply back. */
export class Answers {
  private readonly order = new EditOrder();
  private readonly gathering = new Gathering();
  private inFlight = 0;
  private onDrained: (() => void) | undefined;

  constructor(
    private readonly bot: Bot,
    private readonly rest: REST,
    private readonly http: KeptConnection,
    private readonly log: Logger,
  ) {}

  async answer(raw: APIInteraction): Promise<void> {
    if (this.onDrained) return;
    const others = this.gathering.join(this.inFlight++ > 0);
    try {
      if (others) await others;
      await this.carry(raw);
    } catch (error) {
      report(this.log, error, 'answering an interaction');
    }
    if (--this.inFlight === 0) (this.onDrained as (() => void) | undefined)?.();
  }

  /** Takes no more, and resolves when those under way are answered. */
  drain(): Promise<void> {
    return new Promise((resolve) => {
      this.onDrained = resolve;
      if (this.inFlight === 0) resolve();
    });
  }

  private async carry(raw: APIInteraction): Promise<void> {
    const interaction = toInteraction(raw, this.rest.options.api);
    if (!interaction) return;
    const reply = await this.bot.handle(interaction);
    if (reply.kind === 'repeat') return;
    let reported = false;
    const delivered = (arrived: boolean): void => {
      if (!reported) this.bot.delivered(interaction, arrived);
      reported = true;
    };
    const responder = new Responder(this.rest, this.http, raw, this.order, () => {
      delivered(false);
      this.log.warn('Discord did not take a reply in time.');
    });
    try {
      await responder.send(reply);
      delivered(true);
    } catch (error) {
      // News that a filter blocked is not told again, or it would block every later reply too.
      delivered(whyBlocked(error) !== undefined);
      report(this.log, error, `replying to ${'path' in interaction ? `/${interaction.path}` : interaction.customId}`);
      if (interaction.kind !== 'autocomplete') await responder.explain(error);
    }
  }
}
