// A table as a file that a spreadsheet opens.
import Papa from 'papaparse';
import { locale } from '../language/words.ts';

/** Null leaves the cell empty. Give figures as numbers: text that starts with a sign is taken for a formula. */
export type Cell = string | number | null;

/**
 * What a spreadsheet would run, after any blanks that it trims, and in the wide forms of East Asian keyboards too.
 * The library's own pattern lets a formula of two lines through.
 */
const FORMULA = /^[\t\r]|^[\s\p{Cf}]*[=+\-@＝＋－＠]/u;

/**
 * RFC 4180, with all text in quotes. An apostrophe goes before text that would be run as a formula. Where the reader's
 * decimal mark is a comma, a spreadsheet expects that in figures, and semicolons between cells.
 */
export function csvOf(rows: readonly (readonly Cell[])[]): string {
  const hasComma = (0.5).toLocaleString(locale()).includes(',');
  const withComma = (cell: Cell): Cell =>
    typeof cell === 'number' && cell % 1 ? String(cell).replace('.', ',') : cell;
  const cells = (hasComma ? rows.map((row) => row.map(withComma)) : rows) as Cell[][];
  const quotes = (cell: unknown): boolean => typeof cell === 'string';
  return `${Papa.unparse(cells, { delimiter: hasComma ? ';' : ',', quotes, escapeFormulae: FORMULA })}\r\n`;
}

/** Without the byte-order mark, Excel does not read it as UTF-8. */
export const csvFile = (rows: readonly (readonly Cell[])[]): Blob =>
  new Blob(['\ufeff', csvOf(rows)], { type: 'text/csv;charset=utf-8' });
