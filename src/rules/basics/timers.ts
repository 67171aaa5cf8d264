/** A diver's timers are replaced and never changed, so copies of a scene can share them. */
import type { Diver, DiverTimer } from '../../model/diver.ts';

/** With no timer, it clears that one. */
export function setTimer(diver: Diver, id: string, timer?: DiverTimer): void {
  const timers: Record<string, DiverTimer> = {};
  for (const other in diver.timers) if (timer || other !== id) timers[other] = diver.timers[other] as DiverTimer;
  if (timer) timers[id] = timer;
  diver.timers = timers;
}
