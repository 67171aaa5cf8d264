import type { AttackProfile, Stats } from './character.ts';
import type { Affected } from './effect.ts';

export const DIVER_STATES = ['conscious', 'unconscious', 'dying', 'dead'] as const;
export type DiverState = (typeof DIVER_STATES)[number];

/** Whether a diver in the `water` is at the surface, swimming or on the floor follows from its depth. */
export type Place = 'dry' | 'wading' | 'water' | 'air-pocket';

/** A point in the water, in feet. */
export interface Spot {
  /** From the first tunnel's mouth, or from where a current began. */
  along: number;
  depth: number;
}

/** One of a ruleset's timers on one diver. */
export interface DiverTimer {
  /** How often it has fallen due. */
  readonly count: number;
  /** On the scene's clock; while paused, the seconds that were left. */
  readonly dueAt: number;
  readonly paused?: true;
}

/** A swim that goes on each round. */
export interface Journey {
  /** Missing on a level swim in open water, which leads nowhere in particular. */
  to?: Spot;
  /** What is left of such a swim. */
  feetAhead?: number;
  /** Set on each diver who swims with the party: the feet that it could cover in a round when it set out. */
  partyPace?: number;
  /** With this many feet to go, it waits for its party this round. */
  waitsAt?: number;
  /** Uses all of its moves each round. */
  hurry?: boolean;
  /** Whenever that is allowed and would pass. */
  takeTen?: boolean;
  run?: boolean;
  /** Starts to hurry when air would otherwise come too late. */
  forAir?: boolean;
  /** Goes on through the tunnels from each air pocket, as long as it can expect to reach the next. */
  onward?: boolean;
  /** Leaves the water on arrival. */
  out?: boolean;
  /** The diver whom it follows, takes hold of and hauls up. */
  rescuing?: number;
}

/** What a diver has done since the last tick. */
export interface Turn {
  moves: number;
  /** How many actions it has taken other than moves. */
  deeds?: number;
  /** What kind of action it took, if any. One that is only `declared` can still turn out to be any other. */
  action?: 'declared' | 'other' | 'escape' | 'attack' | 'spell';
  /** How many of them were attacks or escapes. */
  attacks?: number;
  /** It has cast a spell with `/act`: its id if it took hold, or else true. */
  hasCast?: string | true;
  /** Whether any of its swim checks passed; missing if it made none. */
  swamWell?: boolean;
  /** It has had this round's sinking or floating, and makes no more moves of its own as the round ends. */
  settled?: true;
  /** The current has moved it this round, or a rope has kept it from doing so. */
  swept?: true;
  /** It has hauled on a rope. */
  hauled?: true;
}

export interface Diver extends Spot, Affected {
  id: number;
  name: string;
  /** The player's user id; an NPC has none. */
  ownerId?: string;
  hidden?: true;
  /** It is on the other side, so the table never sees its numbers. */
  foe?: true;
  joinedAt: number;
  stats: Stats;
  place: Place;
  state: DiverState;
  /** Null when hit points are not tracked. */
  hp: number | null;
  /** All damage so far, which the board shows when hit points are not tracked. */
  damageTaken: number;
  /** Seconds of held breath; null while it breathes or needs no air. */
  breath: number | null;
  /** What the breath being held started at. */
  fullBreath: number;
  /** The latest warning about this breath, so that each comes once. */
  warned?: 'far' | 'low';
  /** Takes no action in combat until it says otherwise. */
  still?: true;
  timers: Readonly<Record<string, DiverTimer>>;
  attacks: AttackProfile[];
  /** Which of them it made last. */
  lastAttack?: number;
  turn?: Turn;
  journey?: Journey;
  /** The step in which it last made a roll that it owed, so that a double click rolls once. */
  rolledAtStep?: number;
}

export function isFoe(diver: Diver): boolean {
  return diver.foe !== undefined;
}

/** Dry or wading. */
export function isOnFoot({ place }: Pick<Diver, 'place'>): boolean {
  return place === 'dry' || place === 'wading';
}

/** A copy that names every field, so that all journeys have one shape in V8. Each step reads them hundreds of times. */
export function wholeJourney<Given extends Journey>(journey: Given): Given & Journey {
  const { to, feetAhead, partyPace, waitsAt, hurry, takeTen, run, forAir, onward, out, rescuing } = journey;
  const whole = { to, feetAhead, partyPace, waitsAt, hurry, takeTen, run, forAir, onward, out, rescuing };
  return whole satisfies Record<keyof Journey, unknown> as Given;
}

/** As `wholeJourney`. */
export function wholeTurn(turn: Turn): Turn & Record<keyof Turn, unknown> {
  const { moves, deeds, action, attacks, hasCast, swamWell, settled, swept, hauled } = turn;
  return { moves, deeds, action, attacks, hasCast, swamWell, settled, swept, hauled };
}
