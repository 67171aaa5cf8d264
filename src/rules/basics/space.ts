/**
 * Where a diver is, and whether there is air there. With `route.ts`, nothing else works these out.
 * The water is an open column, and a line of level tunnels that leads off from it. The column, or the air at the end of a
 * tunnel, may be a room that floods.
 */

import { type Diver, isOnFoot, type Place, type Spot } from '../../model/diver.ts';
import { LIMITS } from '../../model/limits.ts';
import { refuse } from '../../model/refusal.ts';
import type { Flood, Scene, Stretch } from '../../model/scene.ts';
import { showDistance, showLevel } from '../../model/words.ts';
import type { Direction } from '../contract/movement.ts';
import type { Situation } from '../ruleset.ts';
import { counter, findEffect, levelOf } from './effects.ts';

export const POSITIONS = ['dry', 'wading', 'surface', 'air-pocket', 'swimming', 'floor'] as const;
export type Position = (typeof POSITIONS)[number];

type Placed = Pick<Situation, 'scene'> & { diver: Spot };

/** The feet of water from which a diver in a flooding room wades, and swims. */
export const WADING_FEET = 3;
export const SWIMMING_FEET = 5;

/** On the scene. While it lasts, it keeps its room's floor and air in step with its level. */
export const FLOOD = counter<Flood>('flood');
/** It has left a flooding room, so the water does not reach it. */
export const OUTSIDE = counter('outside', ({ diver }) => diver.place !== 'dry');

export const isLevel = (direction: Direction): boolean => direction === 'ahead' || direction === 'back';
export const spotOf = ({ along, depth }: Spot): Spot => ({ along, depth });
export const isSameSpot = (one: Spot, other: Spot): boolean => one.along === other.along && one.depth === other.depth;

export function floodOf(scene: Scene): Flood | undefined {
  return findEffect(scene, FLOOD)?.state;
}

/** The flood, unless it is in an air pocket. */
export function openFloodOf(scene: Scene): Flood | undefined {
  const flood = floodOf(scene);
  return flood?.at === undefined ? flood : undefined;
}

export const isAirless = ({ level, height, isOpen }: Flood): boolean => level === height && !isOpen;

export function isInRoom({ at }: Pick<Flood, 'at'>, situation: Placed): boolean {
  return at === undefined ? !isInTunnel(situation) : situation.diver.along === at;
}

export function floorOf(scene: Scene): number {
  return scene.setup.floor ?? LIMITS.depthFeet;
}

/** There is no air at the top of the open water. */
export function isSealed(scene: Scene): boolean {
  return scene.setup.sealed;
}

export function requireAboveFloor(scene: Scene, depth: number): void {
  if (depth <= floorOf(scene)) return;
  const flood = openFloodOf(scene);
  if (flood) {
    const [level, height] = [flood.level, flood.height].map((feet) => showLevel(scene.setup, feet));
    refuse(`The water is ${level} deep, in a room that is ${height} high.`, 'A GM can change that with /flood.');
  }
  refuse(`The floor is at ${showDistance(scene.setup, floorOf(scene))}.`, 'A GM can move it with /scene set floor.');
}

export function stretchAt({ stretches }: Scene, along: number): Stretch | undefined {
  if (stretches && along > 0) for (const stretch of stretches) if (along <= stretch.to) return stretch;
  return undefined;
}

export function isInTunnel({ scene, diver }: Placed): boolean {
  return stretchAt(scene, diver.along) !== undefined;
}

/** In feet from the first tunnel's mouth to the last one's end; 0 with none. */
export function routeLength({ stretches }: Scene): number {
  return stretches?.at(-1)?.to ?? 0;
}

export const farEndOf = ({ to, depth }: Stretch): Spot => ({ along: to, depth });

/** Gives air to the tunnel that ends so many feet along, or takes it away. */
export function setAirAt(scene: Scene, along: number | undefined, air: boolean): void {
  scene.stretches = scene.stretches?.map((one) => (one.to === along ? { ...one, air } : one));
}

/** A barrier at a tunnel's very end keeps divers from the air there. */
export function endsInAir({ effects }: Scene, { air, to }: Stretch): boolean {
  return air && !effects.some(({ bars }) => bars === to);
}

export function hasAirAt(scene: Scene, { along, depth }: Spot): boolean {
  const stretch = stretchAt(scene, along);
  if (!stretch) return depth === 0 && !isSealed(scene);
  return along === stretch.to && endsInAir(scene, stretch);
}

export function positionOf(situation: Situation): Position {
  const { diver } = situation;
  if (diver.place !== 'water') return diver.place;
  if (!isUnder(situation)) return 'surface';
  return isAfloat(situation) ? 'swimming' : 'floor';
}

/** Wholly under, with no air around it. */
export function isUnder({ scene, diver }: Situation): boolean {
  return diver.place === 'water' && !hasAirAt(scene, diver);
}

/** Kept up by swimming, at the surface or under it. */
export function isAfloat(situation: Situation): boolean {
  const { scene, diver } = situation;
  return diver.place === 'water' && (diver.depth < floorOf(scene) || isInTunnel(situation));
}

/** In the water chest-deep or more. */
export function isWet({ diver }: Situation): boolean {
  return diver.place !== 'dry';
}

/** In a room that floods, whether or not the water has reached it yet. */
export function isInFlood(situation: Situation): boolean {
  const flood = floodOf(situation.scene);
  return flood !== undefined && isInRoom(flood, situation) && !levelOf(situation.diver, OUTSIDE);
}

export function inCombat({ scene }: Pick<Situation, 'scene'>): boolean {
  return scene.combatSince !== undefined;
}

export function isBeside(one: Diver, other: Diver): boolean {
  return isSameSpot(one, other) && (one.place === 'dry') === (other.place === 'dry');
}

/** What is added to swim DCs where it is. */
export function swimHazardAt({ scene, diver }: Situation): number {
  return stretchAt(scene, diver.along)?.hazard ?? scene.setup.hazard;
}

export const hasAnyCurrent = ({ setup, stretches = [] }: Scene): boolean =>
  [setup, ...stretches].some(({ current }) => current);

export const currentAt = ({ scene, diver }: Situation): ReturnType<typeof currentAlong> =>
  currentAlong(scene, diver.along);

/** The current at that point, if there is one. Only a level one runs through a tunnel. */
export function currentAlong(scene: Scene, along: number): { feet: number; flow: Direction } | undefined {
  const stretch = stretchAt(scene, along);
  const { current: feet, flow = 'ahead' } = stretch?.current === undefined ? scene.setup : stretch;
  return feet && (!stretch || isLevel(flow)) ? { feet, flow } : undefined;
}

/** The feet a round by which the current sets back one who goes that way; negative when it helps. */
export function currentAgainst(situation: Situation, direction: Direction): number {
  const current = currentAt(situation);
  if (!current || isLevel(current.flow) !== isLevel(direction)) return 0;
  return current.flow === direction ? -current.feet : current.feet;
}

/** Puts it as near to the spot as the rock and the water allow. */
export function putAt({ scene, diver }: Situation, wanted: Place, spot: Spot): void {
  const stretch = stretchAt(scene, spot.along);
  const level = stretch ? Infinity : (openFloodOf(scene)?.level ?? Infinity);
  const canStand = wanted === 'water' && spot.depth <= 0 && level < SWIMMING_FEET && !isSealed(scene);
  const place = level < WADING_FEET && !isSealed(scene) ? 'dry' : canStand ? 'wading' : wanted;
  const isAshore = isOnFoot({ place });
  diver.along = spot.along;
  diver.depth = stretch?.depth ?? (isAshore ? 0 : Math.max(0, Math.min(spot.depth, floorOf(scene))));
  diver.place = stretch && place === 'water' && hasAirAt(scene, diver) ? 'air-pocket' : place;
}

function inTunnel({ scene, diver }: Situation, bare: boolean): string {
  const [along, length] = [showDistance(scene.setup, diver.along), routeLength(scene)];
  const end = diver.along === length ? 'at the far end' : `${along} along`;
  if (diver.place === 'dry') return `out of the water, ${end}`;
  if (diver.place === 'water')
    return diver.along === length || bare ? end : `${along} along, of ${showDistance(scene.setup, length)}`;
  return diver.along === length ? end : `in an air pocket, ${end}`;
}

function inOpenWater(situation: Situation, bare: boolean): string {
  const { scene, diver } = situation;
  if (diver.place === 'dry') return isInFlood(situation) ? 'on foot' : 'out of the water';
  if (diver.place === 'wading') return 'wading';
  const depth = showDistance(scene.setup, diver.depth);
  if (diver.place === 'air-pocket') return `in an air pocket at ${depth}`;
  if (diver.depth === 0) return isSealed(scene) ? 'at the ceiling' : 'at the surface';
  if (bare) return depth;
  return `${diver.depth >= floorOf(scene) ? 'on the floor ' : ''}at ${depth}`;
}

/** "at 30 ft", or with `bare` just "30 ft". */
export function whereabouts(situation: Situation, bare = false): string {
  const { scene, diver } = situation;
  if (diver.along === 0) return inOpenWater(situation, bare);
  if (isInTunnel(situation)) return inTunnel(situation, bare);
  return `${inOpenWater(situation, bare)}, ${showDistance(scene.setup, Math.abs(diver.along))} ${diver.along > 0 ? 'ahead' : 'back'}`;
}
