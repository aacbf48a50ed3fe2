// Whether the user has work that is in no exported file.
import { atom } from 'nanostores';
import { assignments } from './class.ts';
import { drills, MS_IN_A_DAY } from './drills.ts';
import { lessons } from './lessons.ts';
import { library } from './library.ts';
import { readKey, writeKey } from './local-storage.ts';
import { reviews } from './reviews.ts';

/** These times belong to one browser, so they are no section, and do not travel in an export. */
const TIMES = ['exported', 'reminded'] as const;
type Time = (typeof TIMES)[number];

const SNOOZE_MS = 7 * MS_IN_A_DAY;

/** As they were set in this page, which is all that there is of them if storage is full. */
export const $times = atom<Partial<Record<Time, number>>>({});

const timeOf = (name: Time): number => Math.max(Number(readKey(name)) || 0, $times.get()[name] ?? 0);

function setTime(name: Time, time: number): void {
  writeKey(name, String(time));
  $times.set({ ...$times.get(), [name]: time });
}

const WORK = {
  lessons: () => lessons.get(),
  phrases: () => library.get(),
  'hand-ins': () =>
    Object.fromEntries(
      Object.entries(assignments.get()).map(([id, { handIns, updated }]) => [
        id,
        { changed: handIns.length && updated },
      ]),
    ),
  reviews: () => Object.fromEntries(Object.entries(reviews.get()).filter(([, { tags }]) => tags.length)),
  'drill record': () => drills.get().cards,
} satisfies Record<string, () => Readonly<Record<string, { changed: number }>>>;
export type Work = keyof typeof WORK;
export const ALL_WORK = Object.keys(WORK) as Work[];

const lastChangeOf = (work: Work): number =>
  Object.values(WORK[work]()).reduce((last, { changed }) => Math.max(last, changed), 0);

/** Those that have changed since the last export. */
export const unexported = (among: readonly Work[] = ALL_WORK): Work[] =>
  among.filter((work) => lastChangeOf(work) > timeOf('exported'));

/** Work from another machine may be dated ahead of this one's clock. */
export const noteExported = (): void => setTime('exported', Math.max(Date.now(), ...ALL_WORK.map(lastChangeOf)));

export const snooze = (): void => setTime('reminded', Date.now());

export const isSnoozed = (): boolean => Date.now() < timeOf('reminded') + SNOOZE_MS;

export function forgetExports(): void {
  for (const name of TIMES) writeKey(name, null);
  $times.set({});
}
