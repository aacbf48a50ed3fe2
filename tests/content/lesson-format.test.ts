import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { block, type Block, type Lesson } from '../../content/lessons/lesson.ts';
import { fileOf, lessonInFile, lessonInText } from '../../elements/formats/lesson-file.ts';
import { LessonError, MAX } from '../../elements/formats/lesson-json.ts';
import { fetchCatalogue } from '../../elements/language/catalogue.ts';
import { techniquesIn } from '../../elements/lesson/outline.ts';
import { packBytes, packLesson, readLesson } from '../../elements/formats/lesson-link.ts';
import { parsePhrase } from '../../core/index.ts';
import { subjectOf, timeOf } from '../../elements/lesson/outline.ts';
import { homeworkOf } from '../../elements/lesson/tasks.ts';
import { Draft } from '../../site/lessons/draft.ts';

const fixture = (name: string): string => readFileSync(new URL(`../data/${name}`, import.meta.url), 'utf8');
const [JSON_1, LINK_1] = [fixture('lesson-1.json'), fixture('lesson-1.txt').trim()];

const LESSON_1: Lesson = {
  title: 'Mardi : le doublé',
  blocks: [
    block('text', { heading: 'Before we start', text: 'Bring a mask.\n\n- Rules: https://example.org/rules' }),
    block('technique', {
      technique: 'AT12',
      text: 'Round, and round again.',
      camera: 'orbit',
      overlays: 'trail',
      angle: 'blades,30,10,1.2',
      moment: '0.6',
    }),
    block('counter', { technique: 'one-two', counter: 'PA09' }),
    block('phrase', {
      phrase: 'left: lunge\nright: quarte, riposte',
      engine: '1',
      called: 'riposte.right.touch',
    }),
    block('drill', { kind: 'counter', rounds: 3 }),
    block('bout', { opponent: 'club', mode: 'tempo', length: 15 }),
  ],
};

const edited = (change: object): string => JSON.stringify({ ...JSON.parse(JSON_1), ...change });

describe('format 1', () => {
  test('is read from its file and from its link', () => {
    expect(lessonInText(JSON_1)).toEqual(LESSON_1);
    expect(readLesson(LINK_1)).toEqual(LESSON_1);
    expect(lessonInText(`See you there: ${LINK_1}.`)).toEqual(LESSON_1);
  });

  test('drills the techniques of its demos, counters and phrases', () => {
    expect(techniquesIn(LESSON_1)).toEqual(['FW04', 'PA01', 'PA09', 'AT10', 'AT12', 'RR01']);
  });

  test('carries any text through a link and through a file', () => {
    const piece = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.constantFrom('</script>', '<!--', '#/lessons/x', '\ud800', '$&'),
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 4 }), (pieces) => {
        const text = pieces.join('');
        const lesson = { title: text, blocks: [block('text', { text }), block('phrase', { phrase: text })] };
        expect(readLesson(packLesson(lesson))).toEqual(lesson);
        expect(lessonInText(fileOf(lesson, '', null))).toEqual(lesson);
      }),
    );
  });

  test.each([
    [{ format: 4 }, 'newer Piste'],
    [{ format: 0 }, 'it should be from 1 to 3'],
    [{ kind: 'piste-progress' }, 'Import it in Settings'],
    [{ kind: 'recipe' }, 'not a Piste lesson'],
    [{ title: 7 }, '"title": it should be text'],
    [{ notes: 'Kept?' }, '"notes": there is no such field'],
    [{ reading: 'mine' }, '"reading": it should be book or practice'],
    [{ blocks: [{ type: 'text', minutes: -1 }] }, 'block 1, "minutes": it should be from 0 to 600'],
    [{ blocks: [{ type: 'exercise' }] }, 'block 1, "exercise": it is missing'],
    [{ blocks: [{ type: 'video' }] }, 'block 1, "type"'],
    [{ blocks: [{ type: 'text' }, { type: 'text', notes: 'Kept?' }] }, 'block 2, "notes": there is no such field'],
    [{ blocks: [{ type: 'technique' }] }, 'block 1, "technique": it is missing'],
    [{ blocks: Array(MAX.blocks + 1).fill({ type: 'text' }) }, 'more than 100'],
  ])('refuses a bad record, and says why (%#)', (change, message) => {
    expect(() => lessonInText(edited(change))).toThrow(message);
  });
});

test('format 2 is read from its file and from its link', () => {
  for (const name of ['lesson-2.json', 'lesson-2.txt']) expect(lessonInText(fixture(name))).toEqual(LESSON_1);
});

describe('format 3', () => {
  const lesson = lessonInText(fixture('lesson-3.json'));

  test('is read whole from its file and from its link, and written as it was read', () => {
    const { kind, format, blocks, ...rest } = JSON.parse(fixture('lesson-3.json'));
    expect(lesson).toEqual({ ...rest, blocks: blocks.map((entry: Block) => block(entry.type, entry)) });
    expect(readLesson(fixture('lesson-3.txt'))).toEqual(lesson);
    expect(lessonInText(fileOf(lesson, '', null))).toEqual(lesson);
  });

  test('sets the homework that its hand-ins name', () => {
    const { id, tasks } = homeworkOf(lesson);
    expect([id, ...tasks.map(({ seed, size }) => `${seed} ${size}`)]).toEqual([
      '463a1f93',
      'd7cd562d 4',
      '6b9158ce 1',
      '0eecf1b8 3',
    ]);
  });

  test('keeps a running total of its minutes, and says how its bout starts', () => {
    expect([0, 1, 2, 3].map((index) => timeOf(lesson, index))).toEqual([
      '10 min · 10 min so far',
      '5 min · 15 min so far',
      '',
      '15 min · 30 min so far',
    ]);
    expect(subjectOf(lesson.blocks.at(-1)!)).toContain('From 13–14 · In your last two metres');
  });
});

describe('a link', () => {
  const word = packLesson(LESSON_1);

  test('says that it is cut off, wherever it was cut', () => {
    for (let end = 1; end < word.length; end++) expect(() => readLesson(word.slice(0, end))).toThrow('cut off');
  });

  test('says that it was changed, whichever character was', () => {
    for (let at = 3; at < word.lastIndexOf('.'); at++) {
      const changed = word.slice(0, at) + (word[at] === 'A' ? 'B' : 'A') + word.slice(at + 1);
      expect(() => readLesson(changed)).toThrow('changed on its way');
    }
  });

  test('survives being wrapped into lines, and a closing bracket', () => {
    expect(readLesson(`${word.replace(/.{60}/g, '$&\r\n')}).`)).toEqual(LESSON_1);
  });

  test('opens at 1 MB, and is refused a byte past it', () => {
    const padded = (bytes: number) => packBytes(Buffer.concat([Buffer.from(JSON_1), Buffer.alloc(bytes, ' ')], bytes));
    expect(readLesson(padded(MAX.bytes))).toEqual(LESSON_1);
    expect(() => readLesson(padded(MAX.bytes + 1))).toThrow('larger than 1 MB');
  });

  test('is refused at the limit, before what lies beyond it is unpacked', () => {
    // The last byte is not UTF-8, which would be another error.
    const bytes = Buffer.alloc(5 * MAX.bytes, ' ').fill(0xff, 5 * MAX.bytes - 1);
    expect(() => readLesson(packBytes(bytes))).toThrow('larger than 1 MB');
  });

  test('is not made for a lesson that could not be opened again', () => {
    const blocks = Array(MAX.blocks).fill(block('text', { text: 'é'.repeat(MAX.text) }));
    expect(() => packLesson({ title: '', blocks })).toThrow(LessonError);
  });
});

describe('a file', () => {
  test('holds a script unchanged in meaning, whatever tags its strings have', () => {
    const script = `['</script>', '<!--', \`<SCRIPT>\`, /<!--/u.test('<!--')].join()`;
    const [, inside] = [...fileOf(LESSON_1, script, null).matchAll(/<script>(.*?)<\/script>/gis)].at(-1)!;
    expect(inside).not.toMatch(/<!--|<script/i);
    expect(runInNewContext(inside!)).toBe(runInNewContext(script));
  });

  test('tells a preview with no scripts what to do, in English and in its author’s language', async () => {
    await fetchCatalogue('fr');
    const file = fileOf({ title: '<b>', blocks: [] }, '', null);
    expect(file).toMatch(/<p lang="en">“[^<]+” is a fencing lesson.*\n<p lang="fr">«[^<]+» est une leçon/);
  });

  test('is read after Windows has saved it again', async () => {
    const saved = `\ufeff${fileOf(LESSON_1, '', null).replaceAll('\n', '\r\n')}`;
    for (const encoding of ['utf8', 'utf16le'] as const)
      expect(await lessonInFile(new Blob([Buffer.from(saved, encoding)]))).toEqual(LESSON_1);
  });

  test.each([
    ['', 'empty'],
    ['<!doctype html><p>Club news', 'not a Piste lesson'],
    [JSON_1.slice(0, 200), 'cut short'],
    [fileOf(LESSON_1, '', null).split('Bring a mask')[0]!, 'cut short'],
  ])('says why it cannot be read (%#)', (text, message) => {
    expect(() => lessonInText(text)).toThrow(message);
  });
});

test('a draft undoes a run of typing as one step, and redoes it', () => {
  const draft = new Draft(LESSON_1, () => {});
  for (const heading of ['W', 'Wa', 'Warm']) draft.change(0, { heading }, 'heading');
  draft.move(0, 5);
  draft.remove(0);
  const last = draft.lesson;
  expect(last.blocks.map(({ type }) => type)).toEqual(['counter', 'phrase', 'drill', 'bout', 'text']);
  for (let step = 0; step < 3; step++) draft.undo();
  expect([draft.lesson, draft.canUndo]).toEqual([LESSON_1, false]);
  for (let step = 0; step < 3; step++) draft.redo();
  expect(draft.lesson).toBe(last);
});

test('a phrase in one line, as a handout prints it, reads as the same phrase and keeps its comments', () => {
  const phrase = '# Tuesday\nleft: lunge # long; low\r\nright: quarte, riposte';
  const line = subjectOf(block('phrase', { phrase }));
  expect(line).toBe('left: lunge; right: quarte, riposte # Tuesday # long; low');
  expect(parsePhrase(line)).toEqual(parsePhrase(phrase));
});
