import { expect, test } from 'vitest';
import { csvFile, csvOf } from '../../elements/formats/csv.ts';
import { fetchCatalogue } from '../../elements/language/catalogue.ts';
import { inLanguage } from '../../elements/language/words.ts';

test('text is quoted, and numbers and empty cells are not', () => {
  expect(
    csvOf([
      ['Name', 'Score', 'Late'],
      ['O"Neil, Siobhán', -2.5, null],
      ['two\nlines', 0, 'a;b'],
    ]),
  ).toBe('"Name","Score","Late"\r\n"O""Neil, Siobhán",-2.5,\r\n"two\nlines",0,"a;b"\r\n');
});

test('a French spreadsheet gets semicolons and decimal commas', async () => {
  await fetchCatalogue('fr');
  expect(inLanguage('fr', () => csvOf([['a;b', 2.5, null, 1200, '=1']]))).toBe(`"a;b";"2,5";;1200;"'=1"\r\n`);
});

test.each(['=1+1', '+33 6', '-2+3', '@SUM(A1)', '=A1\n+A2', '  =1', '\t1', '\r1', '＝1+1', '\u200f=1'])(
  '%j is not run as a formula',
  (text) => expect(csvOf([[text]])).toBe(`"'${text}"\r\n`),
);

test('the file is UTF-8 with a byte-order mark', async () => {
  const bytes = Buffer.from(await csvFile([['Zoé', 'ليلى', '🤺', 'Anne-Marie']]).arrayBuffer());
  expect(bytes.toString()).toBe('\ufeff"Zoé","ليلى","🤺","Anne-Marie"\r\n');
});
