/** What memory holds of the channels that were used last. */

import { LRUCache } from 'lru-cache';
import type { SceneEvent } from '../model/event.ts';
import type { Snapshot, Step } from '../model/step.ts';
import type { Head } from './head.ts';
import type { Written } from './scene-disk.ts';

export interface Channel {
  head: Head;
  /** The step at the head, once it has been read. */
  readonly step?: Snapshot;
  /** Only while the step at the head is the one that was last written. */
  readonly written?: Written;
  /** The events of steps on the round's board, which is drawn again at each press of its buttons. */
  readonly news?: News;
}

type News = readonly { step: number; events: SceneEvent[] }[];

export function newsAfter(known: News = [], { scene: { step, board }, events }: Step): News {
  const isOnBoard = (one: News[number]): boolean | undefined =>
    board?.steps.includes(one.step) || board?.unshown.includes(one.step);
  return [...known.filter((one) => one.step < step), { step, events }].filter(isOnBoard);
}

/** In units of about 400 bytes: some 1,200 six-diver scenes. */
const CACHE_CAPACITY = 60_000;
/** The cache would refuse an entry that is larger than itself, and a very long tick can be. */
const HEAVIEST = CACHE_CAPACITY / 2;

function weigh({ step, news = [] }: Channel): number {
  let weight = 8 + (step ? 7 * step.scene.divers.length : 0);
  for (const { events } of news) weight += events.length;
  return Math.min(HEAVIEST, weight);
}

export class ChannelCache {
  private readonly all = new LRUCache<string, Channel>({ maxSize: CACHE_CAPACITY, sizeCalculation: weigh });
  /** A step asks for its channel many times, and each look into the cache also reorders it. */
  private latest: { id: string; channel: Channel } | undefined;

  get(id: string): Channel | undefined {
    if (this.latest?.id === id) return this.latest.channel;
    const channel = this.all.get(id);
    if (channel) this.latest = { id, channel };
    return channel;
  }

  set(id: string, { head, step, written, news }: Channel): Channel {
    const channel = { head, step, written, news };
    this.all.set(id, channel);
    this.latest = { id, channel };
    return channel;
  }

  clear(): void {
    this.all.clear();
    this.latest = undefined;
  }
}
