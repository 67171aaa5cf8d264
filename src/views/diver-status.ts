/** How one diver stands, in a few words: what the board, the map and the odds all lead with. */

import type { Journey, Spot } from '../model/diver.ts';
import { isFoe } from '../model/diver.ts';
import { count, duration, HOUR, MINUTE } from '../model/words.ts';
import { breathSpan, costOfEffort, roundsIn } from '../rules/basics/breath.ts';
import { bearerOf, isHeld } from '../rules/basics/carrying.ts';
import { conditionsOf } from '../rules/basics/conditions.ts';
import { effectGranting, findEffect, has, nameOf, needsAir, timeLeft } from '../rules/basics/effects.ts';
import { threatens } from '../rules/basics/hazard.ts';
import { asKnown, barrierBetween, legsBetween, nearestAir } from '../rules/basics/route.ts';
import { FLOOD, isInTunnel, isUnder } from '../rules/basics/space.ts';
import type { Situation } from '../rules/ruleset.ts';
import { breathCost } from '../scene/elapse.ts';
import { meanRate } from '../scene/flood.ts';
import type { AirForecast, Trip } from '../scene/forecast.ts';
import {
  forecastAir,
  isLeavingAir,
  roundsOfAirAt,
  roundsOfBreathOn,
  tripOf,
  tripToAir,
  wayToAir,
} from '../scene/forecast.ts';
import { journeyOnward } from '../scene/journey.ts';
import { leadsToAir, obstacleToward } from '../scene/movement.ts';
import { canGo } from '../scene/operations/tunnels.ts';
import { supposing } from '../scene/pace.ts';
import type { Urgency } from './pictures/subjects.ts';

const SHORT_ROUNDS = 3;
const UNEASY_ROUNDS = 10;
const RANKS_ON_BREATH = { danger: 10, warning: 20, safe: 30 };
const RANKS_WITH_AIR = { danger: 5, warning: 25, safe: 40 };

export interface DiverStatus {
  urgency: Urgency;
  /** Lower is more endangered. */
  rank: number;
  /** "9 rounds of breath", "needs no air" */
  status: string;
  /** What follows the status where there is room: " (5 if acting)", and then ", air is about 7 rounds away". */
  aside: string;
  detail: string;
  breathShare: number | null;
}

export const URGENCIES = { sure: 'safe', doubtful: 'warning', unlikely: 'danger' } as const;

function holding(situation: Situation, breath: number, { trip, verdict }: AirForecast): DiverStatus {
  const { scene, rules, diver } = situation;
  const rounds = roundsIn(situation, breath);
  const acting = roundsIn(situation, breath / costOfEffort(situation, 'attack'));
  const left = roundsIn(situation, breath / breathCost(situation));
  const inRounds = rules.breath.inRounds;
  const aside = acting < rounds ? ` (${acting} if acting)` : inRounds ? '' : ` (${count(rounds, 'round')})`;
  // Where there is no air at all the table knows it, and what matters is how long a breath lasts.
  const outlook = trip || nearestAir(scene, diver) ? URGENCIES[verdict] : 'warning';
  const isUneasy = left <= UNEASY_ROUNDS || 2 * breath <= diver.fullBreath || conditionsOf(situation, true).length > 0;
  const urgency =
    left <= SHORT_ROUNDS || diver.state !== 'conscious'
      ? 'danger'
      : outlook === 'safe' && isUneasy
        ? 'warning'
        : outlook;
  return {
    urgency,
    rank: RANKS_ON_BREATH[urgency] + left / (left + 100),
    status: `${diver.state === 'conscious' ? '' : `${diver.state}, `}${inRounds ? count(rounds, 'round') : duration(breath)} of breath`,
    aside,
    detail: airText(situation, trip),
    breathShare: Math.min(1, breath / diver.fullBreath),
  };
}

/** In a tunnel it says which way, and of any air that is nearer than the one it makes for. */
function tunnelAirText(situation: Situation, trip: Trip): { way: string; other: string } {
  const { scene, diver } = situation;
  const [goal, nearest] = [
    wayToAir({ ...situation, diver: bearerOf(situation) ?? diver }).to,
    nearestAir(scene, diver),
  ];
  const wayTo = (spot: Spot | undefined): string =>
    !spot || spot.along > diver.along ? 'ahead' : spot.along < diver.along ? 'back' : 'up';
  const other = diver.breath && nearest && wayTo(nearest) !== wayTo(goal) && tripToAir(situation, { to: nearest });
  return {
    way: wayTo(goal),
    other: other && other.rounds < trip.rounds ? ` or ${other.rounds} ${wayTo(nearest)}` : '',
  };
}

function isFloodedFirst(situation: Situation, journey: Journey, to: Spot): boolean {
  return (tripOf(situation, journey, to)?.rounds ?? 0) > roundsOfAirAt(situation, to);
}

const IN_OPEN_WATER = { way: 'away', other: '' };

function airText(situation: Situation, trip: Trip | undefined): string {
  if (!trip) return noTripText(situation);
  if (trip.rounds === 0) return '';
  const isOnRoute = isInTunnel(situation) || situation.diver.journey?.onward;
  const { way, other } = isOnRoute ? tunnelAirText(situation, trip) : IN_OPEN_WATER;
  // With both ways in it, the row has no room for "about".
  return `${trip.safeRounds > 1 && !other ? ', air is about ' : ', air is '}${count(trip.rounds, 'round')} ${way}${other}`;
}

function noTripText(situation: Situation): string {
  const { scene, diver } = situation;
  const air = nearestAir(scene, diver);
  const [leg] = air ? legsBetween(scene, diver, air) : [];
  // The hold says more, and the row has no room for both.
  if (!leg || diver.state !== 'conscious' || isHeld(diver)) return '';
  const isStuck = has(situation, 'no-moves') || obstacleToward(situation, leg.direction);
  const journey = wayToAir(situation);
  if (journey.to && !bearerOf(situation) && isFloodedFirst(situation, journey, journey.to))
    return ', the air will be flooded first';
  const up = leg.direction === 'up' ? ' up' : '';
  return isStuck ? `, cannot swim${up} to air` : `, will need luck to swim${up || ' to air'}`;
}

/** For one who has air and a tunnel before it, whether or not it has set out. */
function nextCrossing(situation: Situation): { verdict: AirForecast['verdict']; text: string } | undefined {
  const { scene, diver } = situation;
  const going = supposing(situation, diver.turn);
  if (!diver.journey && canGo(situation) && !isFoe(diver)) going.diver.journey = journeyOnward(situation);
  if (!isLeavingAir(going)) return undefined;
  if (!leadsToAir(going, going.diver.journey)) {
    const barrier = barrierBetween(asKnown(scene), diver.along, (diver.journey?.to?.along ?? 0) + 1);
    return (
      diver.journey && { verdict: 'doubtful', text: barrier ? `, ${barrier.name} bars the way` : ', no air ahead' }
    );
  }
  const { trip, verdict } = forecastAir(going);
  if (!trip) return { verdict, text: ', cannot expect to get through the tunnel' };
  const span = (rounds: number): string =>
    breathSpan(situation, rounds * situation.rules.roundSeconds(situation.scene));
  return {
    verdict,
    text: `, needs ${span(trip.rounds)} and has ${span(roundsOfBreathOn(going, trip))}`,
  };
}

function airSource(situation: Situation): { status: string; detail: string; secondsLeft: number } {
  const { scene, rules, diver } = situation;
  const lasting = has(situation, 'no-breath');
  const gear = effectGranting(situation, lasting ? 'no-breath' : 'air');
  const seal = effectGranting(situation, 'pressure');
  const secondsLeft = gear ? timeLeft(scene, gear) : Infinity;
  const sealLeft = seal ? timeLeft(scene, seal) : Infinity;
  const source = lasting
    ? 'needs no air'
    : has(situation, 'native')
      ? 'native'
      : gear?.grants
        ? 'gills'
        : gear
          ? nameOf(rules, gear)
          : 'breathing';
  // Beside "dying", hours of air would read as hours to live.
  const isAmple = secondsLeft === Infinity || (diver.state === 'dying' && secondsLeft > 5 * MINUTE);
  return {
    status: isAmple ? source : `${source}, ${duration(secondsLeft)} left`,
    detail: seal && sealLeft < Infinity && seal !== gear ? ` · ${nameOf(rules, seal)}, ${duration(sealLeft)} left` : '',
    secondsLeft: Math.min(secondsLeft, sealLeft),
  };
}

/** `party` gives the trip of those who swim together, for a caller who asks about them all. */
export function statusOf(situation: Situation, party?: () => Trip | undefined): DiverStatus {
  const { scene, rules, diver } = situation;
  const { state, breath } = diver;
  if (state === 'dead') return { urgency: 'dead', rank: 99, status: 'dead', aside: '', detail: '', breathShare: null };
  if (breath) return holding(situation, breath, forecastAir(situation, party));
  if (breath === 0) {
    return {
      urgency: 'danger',
      rank: ['dying', 'unconscious', 'conscious'].indexOf(state),
      status: `${state === 'conscious' ? '' : `${state}, `}${rules.breath.outlook(situation)}`,
      aside: '',
      detail: airText(situation, forecastAir(situation, party).trip),
      breathShare: 0,
    };
  }
  const { status, detail, secondsLeft } = airSource(situation);
  const isShort =
    secondsLeft <= 5 * MINUTE ||
    (secondsLeft <= HOUR && nearestAir(scene, diver) && forecastAir(situation, party).verdict !== 'sure');
  const isUneasy = state === 'unconscious' || (isShort && isUnder(situation));
  const crossing = scene.stretches && nextCrossing(situation);
  const flood = findEffect(scene, FLOOD);
  const isTrapped =
    flood?.state && flood.dueAt && meanRate(flood.state) > 0 && threatens(flood, situation) && needsAir(situation);
  const urgency =
    state === 'dying' ? 'danger' : crossing ? URGENCIES[crossing.verdict] : isUneasy || isTrapped ? 'warning' : 'safe';
  const rank = isFoe(diver) ? 50 : RANKS_WITH_AIR[urgency];
  return {
    urgency,
    rank,
    status: state === 'conscious' ? status : `${state}, ${status}`,
    aside: '',
    detail: crossing ? crossing.text + detail : detail,
    breathShare: null,
  };
}
