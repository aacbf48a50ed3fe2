import type { ReactiveControllerHost } from 'lit';
import { computed, type ReadableAtom } from 'nanostores';
import * as v from 'valibot';
import {
  HEIGHT_METRES,
  MOVES,
  msg,
  READINGS,
  ROOM,
  TEMPO_SECONDS,
  type Casting,
  type Hand,
  type Reading,
} from '../../core/index.ts';
import { complaint, like } from '../formats/causes.ts';
import {
  FIGURES,
  GRIPS,
  REAR_ARMS,
  UNITS,
  type Figure,
  type Grip,
  type RearArm,
  type Units,
} from '../formats/view-options.ts';
import { BINDING_PATTERN, COMMANDS, SLOT_COMMANDS, DEFAULT_KEYS, type Bindings } from './bindings.ts';
import { later, mergeByKey } from './merges.ts';
import { Section } from './section.ts';
import { watch } from './watch.ts';

export interface Settings {
  /** The site's language, such as `fr`; null follows the browser. An element on another page follows that page. */
  language: string | null;
  /** The user's own fencer, who stands on the left; heights are in metres. */
  hand: Hand;
  height: number;
  opponentHand: Hand;
  opponentHeight: number;
  figure: Figure;
  opponentFigure: Figure;
  units: Units;
  /** Seconds in one tempo. */
  tempo: number;
  /** Which reading of right of way decides bouts and drills, and is shown first. */
  reading: Reading;
  grip: Grip;
  rearArm: RearArm;
  /** Ask `reducesMotion()`, which knows what the system says. */
  motion: 'system' | 'reduced' | 'full';
  colourBlindLamps: boolean;
  /** From 0 to 1. */
  volume: number;
  /** Whether `/` and `?` act wherever the focus is on the site. Speech input presses them by accident. */
  pageKeys: boolean;
  /** For the caller: the metres of the room, once they have been given, and whether a foil needs room too. */
  room: number | null;
  foilInHand: boolean;
  keys: Bindings;
  /** The IDs of the techniques in the nine quick slots. */
  slots: readonly string[];
}

export const DEFAULT_SETTINGS: Readonly<Settings> = {
  language: null,
  hand: 'right',
  height: HEIGHT_METRES.usual,
  opponentHand: 'right',
  opponentHeight: HEIGHT_METRES.usual,
  figure: 'man',
  opponentFigure: 'man',
  units: 'm',
  tempo: TEMPO_SECONDS.usual,
  reading: 'book',
  grip: 'pistol',
  rearArm: 'relaxed',
  motion: 'system',
  colourBlindLamps: false,
  volume: 0.7,
  pageKeys: true,
  room: null,
  foilInHand: true,
  keys: DEFAULT_KEYS,
  // Straight thrust, disengage, one-two, beat attack, riposte, stop hit, point in line, remise, flick.
  slots: ['AT02', 'AT03', 'AT10', 'BL06', 'RR01', 'CT01', 'CT03', 'RR09', 'AT07'],
};

const between = ({ least, most }: { least: number; most: number }) =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const HAND = v.picklist(['left', 'right']);
const BINDING = v.pipe(v.string(), v.regex(BINDING_PATTERN, like('KeyA')));
const TECHNIQUE = v.picklist(
  MOVES.map(({ id }) => id),
  like('AT10'),
);

const VALUES: { [Name in keyof Settings]: v.GenericSchema<unknown, Settings[Name]> } = {
  language: v.nullable(v.pipe(v.string(), v.regex(/^[a-z]{2,3}$/, like('fr')))),
  hand: HAND,
  height: between(HEIGHT_METRES),
  opponentHand: HAND,
  opponentHeight: between(HEIGHT_METRES),
  figure: v.picklist(FIGURES),
  opponentFigure: v.picklist(FIGURES),
  units: v.picklist(UNITS),
  tempo: between(TEMPO_SECONDS),
  reading: v.picklist(READINGS),
  grip: v.picklist(GRIPS),
  rearArm: v.picklist(REAR_ARMS),
  motion: v.picklist(['system', 'reduced', 'full']),
  colourBlindLamps: v.boolean(),
  volume: between({ least: 0, most: 1 }),
  pageKeys: v.boolean(),
  room: v.nullable(between(ROOM)),
  foilInHand: v.boolean(),
  keys: v.pipe(
    v.object(v.entriesFromList(COMMANDS, BINDING)),
    v.check(
      (keys) => new Set(Object.values(keys)).size === COMMANDS.length,
      complaint(msg('two commands have the same key')),
    ),
  ),
  slots: v.pipe(v.array(TECHNIQUE), v.length(SLOT_COMMANDS.length)),
};

/**
 * Only what the user has chosen is stored, each with its time, so that two sets of choices merge one by one. A new
 * default also reaches whoever has not chosen.
 */
type Chosen = Readonly<Record<string, { value: unknown; changed: number }>>;

const choiceOf = (value: v.GenericSchema) =>
  v.exactOptional(v.object({ value, changed: v.pipe(v.number(), v.finite(), v.minValue(0)) }));

export const chosenSettings = new Section<Chosen>({
  name: 'settings',
  title: 'settings',
  version: 1,
  schema: v.object(
    Object.fromEntries(Object.entries(VALUES).map(([name, value]) => [name, choiceOf(value)])),
  ) as v.GenericSchema<unknown, Chosen>,
  initial: {},
  merge: (ours, theirs) => mergeByKey(ours, theirs, later),
});

let $settings: ReadableAtom<Settings> | undefined;

/** The settings, to subscribe to. Storage is first read here, so that importing this module touches nothing. */
export const settingsStore = (): ReadableAtom<Settings> =>
  ($settings ??= computed(chosenSettings.store, (chosen) => ({
    ...DEFAULT_SETTINGS,
    ...Object.fromEntries(Object.entries(chosen).map(([name, { value }]) => [name, value])),
  })));

/** The same object until a setting changes. */
export const settings = (): Readonly<Settings> => settingsStore().get();

/** The fencers and the tempo, as a drill takes them. */
export function casting(): Casting {
  const { hand, height, opponentHand, opponentHeight, tempo } = settings();
  return { left: { hand, height }, right: { hand: opponentHand, height: opponentHeight }, tempo };
}

/** The settings that change only the picture, as a stage takes them. */
export function pictureSettings() {
  const { figure, opponentFigure, grip, rearArm, units, colourBlindLamps } = settings();
  return { leftFigure: figure, rightFigure: opponentFigure, grip, rearArm, units, colourBlindLamps };
}

export function changeSettings(change: Partial<Settings>): void {
  const changed = Date.now();
  const choices = Object.entries(change).map(([name, value]) => [name, { value, changed }] as const);
  chosenSettings.update((chosen) => ({ ...chosen, ...Object.fromEntries(choices) }));
}

export function reducesMotion(): boolean {
  const { motion } = settings();
  return motion === 'system' ? matchMedia('(prefers-reduced-motion: reduce)').matches : motion === 'reduced';
}

/** Renders an element again when a setting changes, and marks it for the theme's colour-blind and still styles. */
export function watchSettings(host: ReactiveControllerHost & HTMLElement): void {
  watch(host, settingsStore());
  host.addController({
    hostUpdate() {
      host.toggleAttribute('data-colour-blind', settings().colourBlindLamps);
      host.toggleAttribute('data-still', settings().motion === 'reduced');
    },
  });
}
