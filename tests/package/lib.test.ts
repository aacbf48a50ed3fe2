import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';

const node = (...words: string[]): string => execFileSync(process.execPath, words, { encoding: 'utf8' }).trim();
const run = (source: string): string => node('--input-type=module', '--eval', source);

beforeAll(() => void node('--import', 'tsx', 'scripts/build-lib.ts'), 300_000);

test('every export has its module and its types', () => {
  const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
  const files = ['.', './core', './content'].flatMap((name) => [exports[name].types, exports[name].default]);
  expect(files.filter((file) => !existsSync(file))).toEqual([]);
});

test('plain Node can import the elements, and twice', () => {
  const source = `
    const first = await import('piste-foil');
    await import('./lib/elements/phrase/register.js?again');
    console.log(typeof first.PistePhrase);`;
  expect(run(source)).toBe('function');
});

test('plain Node can simulate a demo', () => {
  const source = `
    import { simulate } from 'piste-foil/core';
    import { demoOf } from 'piste-foil/content';
    console.log(simulate(demoOf('AT10').phrase).actions.some(({ id }) => id === 'AT10'));`;
  expect(run(source)).toBe('true');
});
