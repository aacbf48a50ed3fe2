import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { REVIEW_LIMITS } from '../../core/index.ts';
import { csvOf } from '../../elements/formats/csv.ts';
import { rowsOfReviews } from '../../elements/formats/review-csv.ts';
import { readReviews } from '../../elements/formats/review-reading.ts';
import type { Reviews } from '../../elements/formats/review.ts';
import { fetchCatalogue } from '../../elements/language/catalogue.ts';
import { inLanguage } from '../../elements/language/words.ts';
import { boutOf, seasonOf, tagsOf, times } from './review-fixtures.ts';

const BOUTS: Reviews = {
  mjq0a1b2c3d4e5: boutOf({
    ...{ fencer: 'Sam', opponent: 'Léa; Côté', event: 'Pool 3', date: '2026-12-20', end: 'right', changes: [90] },
    video: { name: 'IMG_1.MOV', print: 'v1234x00ff00ff', seconds: 600.5 },
    tags: [
      { id: 1, time: 83.4, scorer: 'you', action: 'riposte', zone: 'your-end', note: 'Late, "again"\nand short' },
      { id: 2, time: 95, scorer: null, note: '=1+1' },
      {
        id: 3,
        time: 1234.56,
        scorer: 'opponent',
        action: 'AT10',
        note: '5-4',
        account: 'attack left',
        called: 'attack.left.touch',
        engine: '3',
      },
    ],
  }),
  mjq0a1b2c3d4e6: boutOf({ opponent: 'Kim', date: '2026-02-01', end: 'right' }),
};

await fetchCatalogue('fr');

const fileOf = (bouts: Reviews): string => csvOf(rowsOfReviews(Object.entries(bouts)));
const FILE = fileOf(BOUTS);
const ROWS = Papa.parse<string[]>(FILE.trim()).data;
const saved = (rows: string[][], delimiter = ','): string => Papa.unparse(rows, { delimiter });
const withColumn = (name: string, change: (cell: string) => string): string[][] =>
  ROWS.map((row, at) => row.map((cell, place) => (at && cell && ROWS[0]![place] === name ? change(cell) : cell)));
const only = (text: string) => Object.values(readReviews(text).bouts)[0]!;

describe('a file gives the same review', () => {
  const clock = (cell: string): string => `${Math.floor(+cell / 60)}:${(+cell % 60).toFixed(2).padStart(5, '0')}`;
  test.each([
    ['as it was written', FILE],
    ['as it was written in French', inLanguage('fr', () => fileOf(BOUTS))],
    ['with a byte-order mark', `\ufeff${FILE}`],
    [
      'with semicolons and decimal commas',
      saved(
        withColumn('time', (cell) => cell.replace('.', ',')),
        ';',
      ),
    ],
    ['with tabs and no last line end', saved(ROWS, '\t')],
    ['with the line ends of an old Mac', FILE.replaceAll('\r\n', '\r')],
    [
      'with headers in capitals',
      saved(
        ROWS.with(
          0,
          ROWS[0]!.map((name) => ` ${name.toUpperCase().replace(' ', '_')} `),
        ),
      ),
    ],
    ['with its columns in another order', saved(ROWS.map((row) => row.toReversed()))],
    [
      'with empty rows',
      saved(
        ROWS.flatMap((row) => [row, [''], row.map(() => '')]),
        ';',
      ),
    ],
    ['under a title with commas in it', `sep=;\nMy bouts, winter, 2026\n\n${saved(ROWS, ';')}`],
    ['with minutes and seconds', saved(withColumn('time', clock))],
    [
      'with thousands marked',
      saved(
        withColumn('time', (cell) => Number(cell).toLocaleString('de')),
        ';',
      ),
    ],
    ['with the day first', saved(withColumn('date', (cell) => cell.split('-').reverse().join('/')))],
    [
      'with the month first',
      saved(withColumn('date', (cell) => new Date(cell).toLocaleDateString('en-US', { timeZone: 'UTC' }))),
    ],
    [
      'with the month named',
      saved(
        withColumn('date', (cell) => new Date(cell).toLocaleDateString('fr', { dateStyle: 'full', timeZone: 'UTC' })),
      ),
    ],
    ['with a technique by name', FILE.replace('AT10', 'Une-deux')],
    [
      'with scorers by name and by end',
      FILE.replace(',"you",', ',SAM,').replace(',"opponent","AT10"', ',right,"AT10"'),
    ],
  ])('%s', (_, text) => expect(readReviews(text)).toEqual({ bouts: BOUTS, unknown: [] }));

  test('whatever a note holds, and a spreadsheet runs none and converts none', () => {
    const pieces = fc.constantFrom(...`'"=+-@,;\n 1/:é`, 'May', 'TRUE', 'late');
    const notes = fc.string({ unit: pieces, minLength: 1, maxLength: 6 }).map((note) => note.trim());
    fc.assert(
      fc.property(notes.filter(Boolean), (note) => {
        const file = fileOf({ a: boutOf({ tags: [{ id: 1, time: 1, scorer: 'you', note }] }) });
        expect(only(file).tags[0]!.note).toBe(note);
        const [row] = Papa.parse<Record<string, string>>(file, { header: true, delimiter: ',', newline: '\r\n' }).data;
        expect(row!.note).not.toMatch(/^[=+\-@]|^\d[\d/:-]*$|^\d+ May$|^TRUE$/);
      }),
      { seed: 21, numRuns: 500 },
    );
  });
});

test('a sheet made by hand needs only times and scorers, and a column that is left out is named', () => {
  const { bouts, unknown } = readReviews(
    'Opponent,Time,Who,Your end,Mood\nKim,12,me,L,good\n,1:05,them,R\nLéa,9 s,none',
  );
  expect(unknown).toEqual(['Mood']);
  expect(Object.values(bouts)).toMatchObject([
    {
      opponent: 'Kim',
      end: 'left',
      changes: [65],
      tags: [
        { time: 12, scorer: 'you' },
        { time: 65, scorer: 'opponent' },
      ],
    },
    { opponent: 'Léa', tags: [{ time: 9, scorer: null }] },
  ]);
});

test('a sheet may be in French', () =>
  expect(only('Temps;Touche;Action;Où\n1:23,4;Adversaire;Contre-attaque;Milieu').tags).toEqual([
    { id: 1, time: 83.4, scorer: 'opponent', action: 'counterattack', zone: 'middle' },
  ]));

test('a date that could be read two ways is settled by the bout that is kept', () => {
  const text = 'bout,date,time,scorer\nmjq0a1b2c3d4e6,01/02/2026,1,you';
  expect(readReviews(text, BOUTS).bouts.mjq0a1b2c3d4e6!.date).toBe('2026-02-01');
  expect(() => readReviews(text)).toThrow('Row 2: the date “01/02/2026” could be 2026-02-01 or 2026-01-02');
});

test.each(
  [
    ['', 'The file is empty.'],
    ['name,score\nKim,5', 'has the headings “time” and “scorer”'],
    ['time,scorer\n', 'no rows under it'],
    ['Title\n\ntime,scorer\n1,you\n\nsoon,you', 'Row 6: “soon” is not a time'],
    ['time,scorer\n-4,you', 'Row 2: “-4” is not a time'],
    ['time,scorer\n1:75,you', 'Row 2: “1:75” is not a time'],
    ['time,scorer\n,you', 'Row 2: the time is missing'],
    ['time,scorer\n90000,you', 'more than a day'],
    ['time;scorer\n1,234;you', 'could be 1234 seconds, or about 1'],
    ['time,scorer\n01:23:00,you', 'Write it as 1:23.0'],
    ['time,scorer\n83,4,you', 'Row 2: it has more cells than the header'],
    ['time,scorer\n1,', 'Row 2: the scorer is missing'],
    ['time,scorer\n1,left', 'no column “your end”'],
    ['time,scorer,action\n1,you,smash', 'Row 2: “smash” is no action'],
    ['time,scorer,zone\n1,you,moon', 'Row 2: “moon” is no zone'],
    ['time,scorer,date\n1,you,31/02/2026', 'is not a date'],
    ['time,scorer,Time\n1,you,2', 'Row 1: two columns are headed “time”'],
    ['time,scorer,note\n1,you,ok\n2,you,"cut', 'Row 3: a quotation mark'],
    [FILE.replace('Pool 3', 'Final'), 'Row 3: it has “Pool 3” under “event”, but an earlier row'],
  ].map(([text, cause]) => ({ text: text!, cause })),
)('a refusal says: $cause', ({ text, cause }) => expect(() => readReviews(text)).toThrow(cause));

test('a file past a limit is refused', () => {
  expect(Object.keys(readReviews(fileOf(seasonOf(REVIEW_LIMITS.bouts, 1))).bouts)).toHaveLength(1000);
  expect(() => readReviews(fileOf(seasonOf(REVIEW_LIMITS.bouts + 1, 1)))).toThrow('The limit is 1000 bouts.');
  expect(() => readReviews(fileOf({ a: boutOf({ tags: tagsOf(...times(201, 'you')) }) }))).toThrow(
    '200 tags in one bout',
  );
});
