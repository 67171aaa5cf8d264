import type { SceneEvent } from './event.ts';
import type { Scene } from './scene.ts';

/** What one operation made of a scene. */
export interface Outcome {
  scene: Scene;
  events: SceneEvent[];
  /** A die decided something in it, so a player may not take it back. */
  rolled: boolean;
}

/** An outcome as it is stored, undone and redone. */
export interface Step extends Outcome {
  /** The command that made it: "/tick". */
  label: string;
  /** What was done is hidden from the table, which hears only of any effects that it can see. */
  secret?: true;
  /** Missing if no user made it, or once that user has asked to be forgotten. */
  userId?: string;
}

/** A step without its events, which can be very many. */
export type Snapshot = Omit<Step, 'events'>;
