/** Joining a scene, and the ways into the water. */

import { type Character, describeStats, type Stats } from '../../model/character.ts';
import type { Diver } from '../../model/diver.ts';
import { isOnFoot } from '../../model/diver.ts';
import { fellowsOf } from '../../model/groups.ts';
import { LIMITS } from '../../model/limits.ts';
import { refuse } from '../../model/refusal.ts';
import type { Scene } from '../../model/scene.ts';
import { showDistance } from '../../model/words.ts';
import { SURPRISED } from '../../rules/basics/breath.ts';
import { isHeld, unlink } from '../../rules/basics/carrying.ts';
import { has, setLevel } from '../../rules/basics/effects.ts';
import { athleticsBonus } from '../../rules/basics/numbers.ts';
import {
  hasAirAt,
  isInFlood,
  isInTunnel,
  isUnder,
  OUTSIDE,
  openFloodOf,
  positionOf,
  requireAboveFloor,
  WADING_FEET,
  whereabouts,
} from '../../rules/basics/space.ts';
import { capHp } from '../../rules/basics/wounds.ts';
import { gearRuleNamed } from '../../rules/gear-names.ts';
import { twinOf } from '../copy.ts';
import { type Draft, LiveDive } from '../draft.ts';
import { relocate } from '../movement.ts';
import { letGo, retakeBreath } from '../settle.ts';
import { requireAble, requireAlive, requireConscious } from '../turn.ts';
import { equipFromSheet } from './gear.ts';
import { claimName } from './naming.ts';

const DUCK_FEET = 5;
const PLUNGE_FEET = 10;

interface Arrival {
  ownerId?: string;
  hidden?: boolean;
  /** Unless this says otherwise, a native without a player is one. */
  foe?: boolean;
  /** It starts out of the water, not at the scene's depth. */
  dry?: boolean;
  /** In place of the scene's. */
  depth?: number;
  surprised?: boolean;
}

function plunged(dive: LiveDive): string {
  const { foe, hidden } = dive.diver;
  if (has(dive, 'native') && foe)
    return `${hidden ? 'lurks' : 'appears'} ${isOnFoot(dive.diver) ? 'in the room' : whereabouts(dive)}.`;
  if (isInFlood(dive) && !isUnder(dive)) return `is in the room, ${whereabouts(dive)}.`;
  if (!isUnder(dive)) return `swims ${whereabouts(dive)}.`;
  return `goes under${positionOf(dive) === 'floor' ? ', and is' : ''} ${whereabouts(dive)}.`;
}

/** Hidden and seen divers have a limit each, or a refusal would give the hidden ones away. */
export function requireRoomFor(scene: Scene, hidden: boolean): void {
  if (scene.divers.filter((diver) => Boolean(diver.hidden) === hidden).length >= LIMITS.divers)
    refuse(`A scene holds ${LIMITS.divers} ${hidden ? 'hidden ' : ''}divers at most.`, 'Use /diver remove first.');
}

export function addDiver(draft: Draft, character: Omit<Character, 'rules'>, arrival: Arrival): LiveDive {
  const { scene, rules } = draft;
  requireRoomFor(scene, arrival.hidden ?? false);
  if (!draft.actor.isGm && scene.divers.filter((diver) => draft.controls(diver)).length >= LIMITS.diversPerPlayer)
    refuse(`A player has ${LIMITS.diversPerPlayer} divers at most.`, 'Use /diver remove first, or ask a GM.');
  if (arrival.depth !== undefined) requireAboveFloor(scene, arrival.depth);
  claimName(draft, character.name);
  const { stats } = character;
  const diver: Diver = twinOf({
    id: scene.nextDiverId++,
    name: character.name,
    ownerId: arrival.ownerId,
    hidden: arrival.hidden || undefined,
    joinedAt: scene.seconds,
    stats,
    place: 'dry',
    along: 0,
    depth: 0,
    state: 'conscious',
    hp: stats.maxHp === undefined ? null : Math.max(1, Math.min(character.hp ?? Infinity, stats.maxHp)),
    damageTaken: 0,
    breath: null,
    fullBreath: 0,
    effects: [],
    timers: {},
    attacks: [],
  });
  if (arrival.surprised ?? (scene.setup.surprised && !arrival.dry)) setLevel(diver, SURPRISED);
  const dive = new LiveDive(draft, diver);
  scene.divers.push(diver);
  draft.dives.push(dive);
  // A character made for a sister game may have traits that this one lacks.
  for (const request of character.gear) if (gearRuleNamed(rules, request.item)) equipFromSheet(dive, request);
  if (arrival.foe ?? (arrival.ownerId === undefined && has(dive, 'native'))) diver.foe = true;
  if (diver.foe) diver.attacks = fellowsOf(scene, diver).at(-1)?.attacks ?? [];
  const flood = openFloodOf(scene);
  if (arrival.dry && flood && flood.level >= WADING_FEET) setLevel(diver, OUTSIDE);
  if (arrival.dry) dive.tell('joins, out of the water.');
  else relocate(dive, 'water', { depth: arrival.depth ?? (flood ? 0 : scene.setup.depth) }, () => plunged(dive));
  return dive;
}

export function removeDiver(dive: LiveDive): void {
  const { draft, scene, diver } = dive;
  letGo(dive);
  unlink(dive);
  dive.tell('leaves the scene.');
  scene.divers = scene.divers.filter((other) => other !== diver);
  draft.dives = draft.dives.filter((other) => other !== dive);
  for (const other of scene.divers) if (other.journey?.rescuing === diver.id) other.journey = undefined;
}

/** Wounds stay as they were: a new maximum moves what is left with it. */
export function restat(dive: LiveDive, changes: Stats): void {
  const { diver } = dive;
  const { maxHp } = diver.stats;
  if (changes.maxHp !== undefined) {
    const wounds = diver.hp === null ? diver.damageTaken : Math.max(0, (maxHp ?? changes.maxHp) - diver.hp);
    const isDown = diver.hp === null ? diver.state === 'dying' || diver.state === 'dead' : diver.hp <= 0;
    diver.hp = isDown ? Math.min(0, diver.hp ?? 0) : Math.max(1, changes.maxHp - wounds);
  }
  diver.stats = { ...diver.stats, ...changes };
  capHp(dive);
  const changed = describeStats(changes, dive.scene.setup.units, dive.rules.terms.athletics);
  dive.tell(`now has ${changed.join(', ')}.`, 'news', { ofFoe: 'has new numbers.' });
  retakeBreath(dive);
}

/** At that depth, or a little way down from the top. It never refills a breath. */
export function goUnder(dive: LiveDive, depth = dive.diver.depth): void {
  const { diver } = dive;
  requireConscious(diver);
  if (isHeld(diver)) requireAble(dive, 'no-moves');
  if (isInTunnel(dive) && hasAirAt(dive.scene, diver) && diver.place !== 'dry')
    refuse(`${diver.name} has air here.`, 'Press Go, or use /swim direction:back.');
  if (isInFlood(dive) && diver.place === 'dry') refuse('The water is too shallow to go under yet.');
  diver.journey = undefined;
  unlink(dive);
  relocate(dive, 'water', { depth: (isInFlood(dive) || isInTunnel(dive) ? diver.depth : depth) || DUCK_FEET }, () =>
    plunged(dive),
  );
}

interface FallRequest {
  height: number;
  bonus?: number;
  reaction?: boolean;
  deliberate?: boolean;
}

export function fall(dive: LiveDive, { height, bonus, reaction = true, deliberate = false }: FallRequest): void {
  const { scene, diver, rules } = dive;
  requireAlive(diver);
  if (diver.place !== 'dry')
    refuse(`${diver.name} is in the water already.`, 'Enter dry with /join, or get out with /surface out:true.');
  if (deliberate) requireConscious(diver);
  dive.tell(`${deliberate ? 'dives' : 'falls'} ${showDistance(scene.setup, height)} into the water.`);
  const skill = bonus === undefined ? athleticsBonus(dive) : ([bonus, 'bonus'] as const);
  if (rules.fall) rules.fall(dive, { height, bonus: skill, reaction, deliberate });
  else dive.note(`${rules.name} has no rule for falling into water, so any damage is the GM's call (/hit).`);
  if (rules.options.includes('surprised')) setLevel(diver, SURPRISED, Number(!deliberate));
  relocate(dive, 'water', { depth: PLUNGE_FEET }, () => plunged(dive));
}
