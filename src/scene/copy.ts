/**
 * Copies for a step to change. They are made field by field, so that all divers have one shape in V8 however they
 * were made or stored. With spreads, a six-diver tick takes about twice as long.
 */
import { type Diver, wholeJourney, wholeTurn } from '../model/diver.ts';
import type { Scene } from '../model/scene.ts';

/** Names every field, the optional ones too, which the type checker holds it to. */
type Whole<Value> = Value & Record<keyof Value, unknown>;

/** Shares all of its parts with the original. */
export function twinOf(diver: Diver): Whole<Diver> {
  return {
    id: diver.id,
    name: diver.name,
    ownerId: diver.ownerId,
    hidden: diver.hidden,
    foe: diver.foe,
    joinedAt: diver.joinedAt,
    stats: diver.stats,
    place: diver.place,
    along: diver.along,
    depth: diver.depth,
    state: diver.state,
    hp: diver.hp,
    damageTaken: diver.damageTaken,
    breath: diver.breath,
    fullBreath: diver.fullBreath,
    warned: diver.warned,
    still: diver.still,
    effects: diver.effects,
    timers: diver.timers,
    attacks: diver.attacks,
    lastAttack: diver.lastAttack,
    turn: diver.turn,
    journey: diver.journey,
    rolledAtStep: diver.rolledAtStep,
  };
}

/** Stats, attacks, effects and timers are replaced and never changed, so they stay shared. */
export function copyDiver(diver: Diver): Diver {
  const copy = twinOf(diver);
  copy.turn = diver.turn && wholeTurn(diver.turn);
  copy.journey = diver.journey && wholeJourney(diver.journey);
  return copy;
}

export function copyScene(scene: Scene): Whole<Scene> {
  return {
    serial: scene.serial,
    step: scene.step,
    rules: scene.rules,
    houseRules: scene.houseRules,
    gmIds: scene.gmIds,
    setup: scene.setup,
    seconds: scene.seconds,
    combatSince: scene.combatSince,
    divers: scene.divers.map(copyDiver),
    nextDiverId: scene.nextDiverId,
    stretches: scene.stretches,
    effects: scene.effects,
    openHits: scene.openHits,
    waiting: scene.waiting,
    board: scene.board,
    attendance: scene.attendance,
    ended: scene.ended,
    isVeiled: scene.isVeiled,
  };
}
