import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { bouts } from '../../elements/storage/bouts.ts';
import { draft } from '../../elements/storage/draft.ts';
import { drills, noteAnswer, noteScore } from '../../elements/storage/drills.ts';
import { explored } from '../../elements/storage/explored.ts';
import { ImportError, MAX_FILE_BYTES } from '../../elements/formats/file-text.ts';
import { lessons } from '../../elements/storage/lessons.ts';
import { library } from '../../elements/storage/library.ts';
import { importReport, textOf } from '../../elements/parts/transfer/wording.ts';
import { SECTIONS } from '../../elements/storage/sections.ts';
import { markTechnique, study } from '../../elements/storage/study.ts';
import { exportText, importFile, resetStored } from '../../elements/storage/transfer.ts';
import { changeSettings, settings, DEFAULT_SETTINGS } from '../../elements/storage/settings.ts';

/** An export of the first format. Every later release must open it, so it is never rewritten. */
const FIRST = readFileSync(new URL('../data/progress-format-1.json', import.meta.url), 'utf8');

const fileOf = (content: string | Buffer): Blob =>
  new Blob([typeof content === 'string' ? content : new Uint8Array(content)]);
const stored = () => SECTIONS.map((section) => section.get());

function edited(from: string, to: string): string {
  expect(FIRST).toContain(from);
  return FIRST.replace(from, to);
}

const gains = async (text: string): Promise<string[]> => (await importFile(fileOf(text))).merged;
const told = async (text: string): Promise<string> => textOf(importReport('a.json', await importFile(fileOf(text))));

/** As much of localStorage as the sections use. Its items are its own properties, as in a browser. */
class Memory {
  getItem(key: string): string | null {
    return Reflect.get(this, key) ?? null;
  }

  setItem(key: string, text: string): void {
    Reflect.set(this, key, text);
  }

  removeItem(key: string): void {
    Reflect.deleteProperty(this, key);
  }
}
vi.stubGlobal('window', Object.assign(new EventTarget(), { localStorage: new Memory() }));

beforeEach(() => resetStored());

test('a file of the first format opens, with every section', async () => {
  await importFile(fileOf(FIRST));
  expect(study.get().AT10).toMatchObject({ learned: true, rating: 4 });
  expect(explored.get()).toEqual(['AT10']);
  expect(settings()).toMatchObject({ hand: 'left', height: 1.65, units: 'ft', keys: { lunge: 'KeyF' }, volume: 0.4 });
  expect(drills.get()).toMatchObject({ cards: { 'identify AT10': { box: 3 } }, bests: { 'identify 10': 8 } });
  expect(Object.values(bouts.get())).toMatchObject([{ opponent: 'club', won: true }]);
  expect(Object.values(lessons.get())).toMatchObject([{ lesson: { title: 'Tuesday' } }]);
  expect(Object.values(library.get())).toMatchObject([
    { name: 'Zoë’s doublé 🤺', text: 'left: doublé\nright: quarte, riposte' },
  ]);
});

test('an export is plain ASCII, and brings everything back after a reset', async () => {
  await importFile(fileOf(FIRST));
  const before = stored();
  const text = exportText();
  expect(text).toMatch(/^[\n -~]+$/);
  resetStored();
  expect(stored()).toEqual(SECTIONS.map(({ format }) => format.initial));
  await importFile(fileOf(text));
  expect(stored()).toEqual(before);
});

test('an import adds to what is there, and a second one adds nothing', async () => {
  vi.setSystemTime(Date.UTC(2027, 0, 10));
  markTechnique('FW04', { learned: true });
  changeSettings({ hand: 'right' });
  noteAnswer('identify', 'AT10', false);
  noteScore('identify 10', 6);
  vi.useRealTimers();

  expect(await gains(FIRST)).toContain('drill record');
  expect(Object.keys(study.get()).sort()).toEqual(['AT10', 'FW04', 'PA09']);
  expect(settings()).toMatchObject({ hand: 'right', height: 1.65 });
  const { cards, bests } = drills.get();
  expect(cards['identify AT10']!.box).toBe(1);
  expect(Object.values(cards['identify AT10']!.days)).toEqual([
    [1, 2],
    [1, 1],
    [0, 1],
  ]);
  expect(bests['identify 10']).toBe(8);

  const once = stored();
  expect(await gains(FIRST)).toEqual([]);
  expect(stored()).toEqual(once);
});

test("an export holds the editor's draft, right or wrong, and an import keeps the later one", async () => {
  const typed = { text: 'left: lunj', from: 'mj2', visit: 7, changed: 2000 };
  draft.update(() => typed);
  const text = exportText();
  expect(JSON.parse(text).sections.draft).toEqual({ version: 1, data: typed });

  draft.update(() => ({ ...typed, text: 'earlier', changed: 1000 }));
  expect(await gains(text)).toEqual(['phrase in the editor']);
  expect(draft.get()).toEqual(typed);
  draft.update(() => ({ ...typed, text: 'later', changed: 3000 }));
  expect(await gains(text)).toEqual([]);
  // A file from before there were drafts has no such section.
  await importFile(fileOf(FIRST));
  expect(draft.get().text).toBe('later');
});

describe('an import says what it has not taken', () => {
  test('nothing, of a file that it has read in full', async () => {
    expect(await told(FIRST)).toMatch(/^Merged a\.json into your [^.]+\.$/);
    expect(await told(FIRST)).toBe('You already have everything in a.json.');
    expect(await told(exportText())).toBe('You already have everything in a.json.');
  });

  test.each([
    ['"hand": {', 'settings.coach'],
    ['"title": "Tuesday"', 'lesson.coach'],
    ['"format": 1', '"coach'],
  ])('an unknown field beside %s', async (beside, path) => {
    await importFile(fileOf(FIRST));
    const text = await told(edited(beside, `"coach": { "value": 1, "changed": 2 }, ${beside}`));
    expect(text).toMatch(/^Nothing was taken.*Keep the file\.$/);
    expect(text).toContain(`${path}", which this version`);
  });

  test('a setting that was changed here since', async () => {
    await importFile(fileOf(FIRST));
    vi.setSystemTime(Date.UTC(2027, 0, 10));
    changeSettings({ hand: 'right' });
    vi.useRealTimers();
    expect(await told(FIRST)).toMatch(/^Nothing was taken.*Later changes to your settings were kept/);
  });

  test('what storage refused, each time, until there is room', async () => {
    const full = vi.spyOn(Memory.prototype, 'setItem').mockImplementation(() => {
      throw new DOMException('Full', 'QuotaExceededError');
    });
    for (const text of [await told(FIRST), await told(FIRST)])
      expect(text).toMatch(/^Not saved.*phrases.*Keep the file/);
    full.mockRestore();
    expect(await told(FIRST)).toMatch(/^Merged.*phrases/);
    expect(window.localStorage.getItem('piste:library')).toContain('doublé');
  });
});

test('a reset can keep the settings', async () => {
  await importFile(fileOf(FIRST));
  resetStored(['settings']);
  expect(study.get()).toEqual({});
  expect(settings().hand).toBe('left');
  resetStored();
  expect(settings()).toEqual(DEFAULT_SETTINGS);
});

describe('a file saved again reads the same', () => {
  const unescaped = JSON.stringify(JSON.parse(FIRST), null, '\t');
  const utf16 = (text: string): Buffer => Buffer.from(text, 'utf16le');
  test.each([
    ['without escapes', unescaped],
    ['with a byte-order mark', `\uFEFF${unescaped}`],
    ['with CRLF', unescaped.replaceAll('\n', '\r\n')],
    ['in UTF-16', utf16(`\uFEFF${unescaped}`)],
    ['in UTF-16 with no mark', utf16(unescaped)],
    ['in big-endian UTF-16', utf16(`\uFEFF${unescaped}`).swap16()],
    ['in big-endian UTF-16 with no mark', utf16(unescaped).swap16()],
  ])('%s', async (_, content) => {
    await importFile(fileOf(FIRST));
    const expected = stored();
    resetStored();
    await importFile(fileOf(content));
    expect(stored()).toEqual(expected);
  });
});

describe('a wrong file is refused with the cause, and changes nothing', () => {
  test.each([
    ['empty', ' \n', /is empty/],
    ['a picture', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0xff]), /not text in UTF-8 or UTF-16/],
    ['a phrase', 'left: lunge', /not a Piste export/],
    ['other JSON', '[{"name": "piste"}]', /not a Piste export/],
    ['cut short', FIRST.slice(0, 900), /cut short/],
    ['a newer file', edited('"format": 1', '"format": 2'), /newer version/],
    ['a newer section', edited('"version": 1', '"version": 9'), /"study".*newer version/],
    ['an unknown section', edited('"bouts"', '"videos"'), /"videos"/],
    ['a height out of range', edited('1.65', '16.5'), /"settings".*height\.value.*16\.5/],
    ['one key for two commands', edited('"KeyF"', '"KeyQ"'), /two commands have the same key/],
    [
      'a fault after sections that are sound',
      edited('"touch": "right"', '"touch": "both"'),
      /"library".*touch.*"both"/,
    ],
  ])('%s', async (_, content, cause) => {
    markTechnique('FW04', { learned: true });
    const before = stored();
    const refusal: unknown = await importFile(fileOf(content)).catch((error: unknown) => error);
    expect(refusal).toBeInstanceOf(ImportError);
    expect((refusal as Error).message).toMatch(cause);
    expect(stored()).toEqual(before);
  });

  test('past 10 MB, before it is read', async () => {
    const file = fileOf(FIRST.padEnd(MAX_FILE_BYTES + 1));
    const read = vi.spyOn(file, 'arrayBuffer');
    await expect(importFile(file)).rejects.toThrow('The file is 10.1 MB, and the limit is 10 MB.');
    expect(read).not.toHaveBeenCalled();
    expect(await gains(FIRST.padEnd(MAX_FILE_BYTES))).toContain('phrases');
  });
});
