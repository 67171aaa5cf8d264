/** What the working copy of the scenes knows of the disk. */
import type { SceneEvent } from '../model/event.ts';
import type { Scene } from '../model/scene.ts';
import type { Snapshot, Step } from '../model/step.ts';
import type { Head } from './head.ts';

/** What lets the step after this one be written as a change to it. */
export interface Written {
  readonly scene: Scene;
  /** The latest step that holds a whole scene. */
  readonly base: number;
  readonly logLength: number;
}

/** Reads throw when the data is damaged; writes throw a Refusal. */
export interface SceneDisk {
  readHead(channelId: string): Head;
  /** One of the steps from the head's `first` to its `last`. */
  readSnapshot(channelId: string, step: number): Snapshot;
  /** A step's events as they are now, to be read later. */
  holdEvents(channelId: string, serial: number, step: number): () => Iterable<SceneEvent[]>;
  /** The events of a step before the head's `first`. */
  readLogged(channelId: string, serial: number, step: number): Iterable<SceneEvent[]>;
  /** The revision at which a step was first made. */
  revisionOf(channelId: string, serial: number, step: number): number | undefined;
  writeHead(channelId: string, head: Head): void;
  /** `last` is what it gave for the step before, if that is still known. */
  writeStep(
    channelId: string,
    interactionId: string,
    step: Step,
    before: Head,
    after: Head,
    last?: Written,
  ): Written | undefined;
}
