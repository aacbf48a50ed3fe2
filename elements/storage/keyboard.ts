// The keyboard in a bout: both players' keys, and what is printed on them.
import type { ReactiveControllerHost } from 'lit';
import { atom } from 'nanostores';
import * as v from 'valibot';
import { msg } from '../../core/index.ts';
import { complaint } from '../formats/causes.ts';
import { t } from '../language/words.ts';
import { BINDING_PATTERN, COMMANDS, DEFAULT_SECOND_KEYS, keyLabel, labelOn } from './bindings.ts';
import type { Bindings, BothKeys, Legends } from './bindings.ts';
import { later } from './merges.ts';
import { Section } from './section.ts';
import { changeSettings, settings } from './settings.ts';
import { watch } from './watch.ts';

interface Keyboard {
  /** The first player's keys are a setting. */
  second: { keys: Bindings; changed: number };
  /** Learnt from keys that were pressed. */
  legends: Legends;
}

/** The keys whose legends differ from one layout to the next. Every layout prints the digits on the top row. */
export const PRINTED =
  /^(Key[A-Z]|Back(quote|slash)|Bracket(Left|Right)|Comma|Equal|Minus|Period|Quote|Semicolon|Slash|IntlBackslash)$/;

export const keyboard = new Section<Keyboard>({
  name: 'keyboard',
  title: 'keys',
  version: 1,
  schema: v.object({
    second: v.object({
      keys: v.pipe(
        v.object(v.entriesFromList(COMMANDS, v.pipe(v.string(), v.regex(BINDING_PATTERN)))),
        v.check(
          (keys) => new Set(Object.values(keys)).size === COMMANDS.length,
          complaint(msg('two commands have the same key')),
        ),
      ),
      changed: v.pipe(v.number(), v.finite(), v.minValue(0)),
    }),
    legends: v.record(v.pipe(v.string(), v.regex(PRINTED)), v.pipe(v.string(), v.maxLength(2))),
  }),
  initial: { second: { keys: DEFAULT_SECOND_KEYS, changed: 0 }, legends: {} },
  merge: (ours, theirs) => ({
    second: later(ours.second, theirs.second),
    legends: Object.keys(ours.legends).length ? ours.legends : theirs.legends,
  }),
});

export const bothKeys = (): BothKeys => ({ left: settings().keys, right: keyboard.get().second.keys });

export function changeKeys({ left, right }: BothKeys): void {
  const held = bothKeys();
  if (left !== held.left) changeSettings({ keys: left });
  if (right !== held.right) keyboard.update((all) => ({ ...all, second: { keys: right, changed: Date.now() } }));
}

/** One of these keys tells the rest of its layout: AZERTY, then QWERTZ. */
const LAYOUTS: readonly Legends[] = [
  { KeyQ: 'A', KeyW: 'Z', KeyA: 'Q', KeyZ: 'W', Semicolon: 'M', KeyM: ',' },
  { KeyY: 'Z', KeyZ: 'Y' },
];

/** The layout as the browser gives it. Firefox and Safari do not, nor does a frame from another origin. */
const $told = atom<Legends | null>(null);

const legends = (): Legends => $told.get() ?? keyboard.get().legends;

/** A binding as it is printed on this keyboard, so far as that is known. */
export const legendOf = (binding: string): string => labelOn(legends(), binding);

/** What must be said beside legends that may be wrong. */
export const legendCaveat = (): string =>
  $told.get() ? '' : t('This browser does not tell your layout, so a key may show its QWERTY name until you press it.');

function printed(character: string): string {
  const capital = character.toUpperCase();
  return character === '-' ? '−' : capital.length === 1 ? capital : character;
}

export async function askForLayout(): Promise<void> {
  const browser = navigator as { keyboard?: { getLayoutMap?(): Promise<Iterable<[string, string]>> } };
  const map = await browser.keyboard?.getLayoutMap?.().catch(() => undefined);
  const keys = [...(map ?? [])].filter(([code, character]) => PRINTED.test(code) && character);
  $told.set(keys.length ? Object.fromEntries(keys.map(([code, character]) => [code, printed(character)])) : null);
}

function learn({ code, key, shiftKey, altKey, ctrlKey, metaKey }: KeyboardEvent): void {
  const isPlain = !(altKey || ctrlKey || metaKey) && (!shiftKey || key !== key.toLowerCase());
  if (!PRINTED.test(code) || key.length !== 1 || !isPlain) return;
  const legend = printed(key);
  if (legend === legendOf(code)) return;
  const layout = legend === keyLabel(code) ? {} : LAYOUTS.find((known) => known[code] === legend);
  const learnt = layout ?? { ...legends(), [code]: legend };
  if ($told.get()) $told.set(learnt);
  else keyboard.update((all) => ({ ...all, legends: learnt }));
}

/** Renders an element again when a key or a legend changes. */
export const watchLegends = (host: ReactiveControllerHost): void => watch(host, keyboard.store, $told);

/** The same, and it finds the legends out: from the browser, and from the keys that are pressed in the element. */
export function watchKeyboard(host: ReactiveControllerHost & HTMLElement): void {
  watchLegends(host);
  host.addEventListener('keydown', learn, { capture: true });
  host.addController({ hostConnected: () => void askForLayout() });
}
