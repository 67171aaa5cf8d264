/** The way from one spot to another, and to air. */

import type { Spot } from '../../model/diver.ts';
import type { Effect } from '../../model/effect.ts';
import { refuse } from '../../model/refusal.ts';
import type { Scene, Stretch } from '../../model/scene.ts';
import { showDistance } from '../../model/words.ts';
import type { Direction } from '../contract/movement.ts';
import type { Situation } from '../ruleset.ts';
import { endsInAir, farEndOf, floorOf, hasAirAt, isInTunnel, isLevel, routeLength } from './space.ts';

/** A straight part of a way. */
export interface Leg {
  direction: Direction;
  feet: number;
}

/** Straight above it, or above the tunnels' mouth. */
export function topFor(scene: Scene, { along }: Spot): Spot {
  return { along: routeLength(scene) > 0 ? 0 : along, depth: 0 };
}

export function mouthOf(scene: Scene): Spot {
  return { along: 0, depth: Math.min(scene.stretches?.[0]?.depth ?? 0, floorOf(scene)) };
}

/** The first thing that bars the way between two points. One who is exactly at it is on its near side. */
export function barrierBetween(scene: Scene, from: number, to: number): Effect | undefined {
  let first: Effect | undefined;
  for (const effect of scene.effects) {
    const { bars } = effect;
    if (bars === undefined || bars < Math.min(from, to) || bars >= Math.max(from, to)) continue;
    if (!first || Math.abs(bars - from) < Math.abs((first.bars ?? 0) - from)) first = effect;
  }
  return first;
}

const isHiddenBarrier = ({ bars, hidden }: Effect): boolean => hidden === true && bars !== undefined;

/** The scene without its hidden barriers. Divers plan their way in this, or their plans would give one away. */
export function asKnown(scene: Scene): Scene {
  const { effects } = scene;
  return effects.some(isHiddenBarrier) ? { ...scene, effects: effects.filter((one) => !isHiddenBarrier(one)) } : scene;
}

function roomAlong(scene: Scene, along: number, direction: Direction): number {
  if (routeLength(scene) === 0) return scene.stretches || direction === 'ahead' ? Infinity : 0;
  const isAhead = direction === 'ahead';
  const stop = isAhead
    ? (scene.stretches?.find((one) => one.to > along && endsInAir(scene, one))?.to ?? routeLength(scene))
    : (scene.stretches?.findLast((one) => one.to < along && endsInAir(scene, one))?.to ?? 0);
  const bars = barrierBetween(scene, along, stop)?.bars;
  return Math.abs((bars === undefined ? stop : isAhead ? bars : bars + 1) - along);
}

/** How far one move can go that way before rock, a barrier or air stops it. */
export function roomToward(situation: Situation, direction: Direction): number {
  const { scene, diver } = situation;
  if (isLevel(direction)) return roomAlong(scene, diver.along, direction);
  if (isInTunnel(situation)) return 0;
  return direction === 'up' ? diver.depth : floorOf(scene) - diver.depth;
}

/** Where so many feet that way lead. Plain open water has no landmarks, so a level swim leaves a diver where it was. */
export function spotAfter({ scene, diver }: Situation, direction: Direction, feet: number): Spot {
  const { along, depth } = diver;
  if (!isLevel(direction)) return { along, depth: depth + (direction === 'up' ? -feet : feet) };
  return { along: scene.stretches ? along + (direction === 'back' ? -feet : feet) : along, depth };
}

function climb(from: number, to: number): Leg[] {
  return from === to ? [] : [{ direction: to < from ? 'up' : 'down', feet: Math.abs(to - from) }];
}

/** Up or down to the tunnels' mouth, along them, and up or down again, as far as each is needed. */
export function legsBetween(scene: Scene, from: Spot, to: Spot): Leg[] {
  if (from.along === to.along) return climb(from.depth, to.depth);
  const level: Leg = { direction: to.along < from.along ? 'back' : 'ahead', feet: Math.abs(to.along - from.along) };
  if (from.along > 0 && to.along > 0 && routeLength(scene) > 0) return [level];
  if (routeLength(scene) === 0) return [level, ...climb(from.depth, to.depth)];
  const { depth } = mouthOf(scene);
  return [...(from.along ? [] : climb(from.depth, depth)), level, ...(to.along ? [] : climb(depth, to.depth))];
}

export function feetBetween(scene: Scene, from: Spot, to: Spot): number {
  return legsBetween(scene, from, to).reduce((sum, { feet }) => sum + feet, 0);
}

function isWayToAir(scene: Scene, from: Spot, to: Spot): boolean {
  return hasAirAt(scene, to) && !barrierBetween(scene, from.along, to.along);
}

/** As far as divers know. */
export function isAirWithinReach(scene: Scene, from: Spot, to: Spot): boolean {
  return isWayToAir(asKnown(scene), from, to);
}

/** As far as divers know. */
export function nearestAir(scene: Scene, from: Spot, direction?: 'back'): Spot | undefined {
  return nearestRealAir(asKnown(scene), from, direction);
}

/** The nearest tunnels behind and ahead that end in air. */
function airsAround(scene: Scene, along: number, direction?: 'back'): (Stretch | undefined)[] {
  return [
    scene.stretches?.findLast((one) => one.to < along && endsInAir(scene, one)),
    direction ? undefined : scene.stretches?.find((one) => one.to >= along && endsInAir(scene, one)),
  ];
}

/** The nearest air that no barrier cuts off; of two as near, the one further on. `back` looks only behind. */
export function nearestRealAir(scene: Scene, from: Spot, direction?: 'back'): Spot | undefined {
  const top = topFor(scene, from);
  let nearest = isWayToAir(scene, from, top) ? top : undefined;
  if (!scene.stretches) return nearest;
  for (const stretch of airsAround(scene, from.along, direction)) {
    if (!stretch || barrierBetween(scene, from.along, stretch.to)) continue;
    const spot = farEndOf(stretch);
    if (!nearest || feetBetween(scene, from, spot) <= feetBetween(scene, from, nearest)) nearest = spot;
  }
  return nearest;
}

/** The next air further on, barred or not, or else the end of the tunnels. Nothing for one who is there. */
export function nextStop(scene: Scene, { along }: Spot): Spot | undefined {
  const stretch = scene.stretches?.find(({ to, air }) => to > along && (air || to === routeLength(scene)));
  return stretch && farEndOf(stretch);
}

export function requireOnRoute(scene: Scene, along: number): void {
  const length = routeLength(scene);
  if (length === 0 && !scene.stretches)
    refuse('This scene has no tunnel to be so far along.', 'A GM can add one with /tunnel.');
  if (length > 0 && along > length)
    refuse(
      `The tunnel ends at ${showDistance(scene.setup, length)}.`,
      'Give no more than that, or add another with /tunnel.',
    );
}
