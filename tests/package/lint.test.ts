import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();

async function complaintsAbout(filePath: string, source: string): Promise<string[]> {
  const [result] = await eslint.lintText(source, { filePath });
  return result!.messages.map(({ ruleId }) => ruleId ?? 'syntax');
}

test.each([
  ['core/body/a.ts', "export * from '../../content/index.ts';"],
  ['content/a.ts', "export * from '../elements/index.ts';"],
  ['elements/stage/a.ts', "export * from '../../site/routes.ts';"],
  ['elements/player/a.ts', "export * from 'three';"],
  ['site/a.ts', "export * from 'three/addons/a.js';"],
  ['core/a.ts', "export * from 'lit';"],
  ['core/a.ts', 'export const a = Math.random();'],
  ['core/a.ts', 'export const a = Math.hypot(1, 2);'],
  ['core/a.ts', 'export const { sin } = Math;'],
  ['core/a.ts', 'export const a = 2 ** 0.5;'],
  ['core/a.ts', 'export const a = Date.now();'],
  ['core/a.ts', 'export const a = document.title;'],
])('lint refuses, in %s: %s', async (file, source) => {
  expect(await complaintsAbout(file, source)).toEqual([expect.stringMatching(/^no-restricted-/)]);
});

test.each([
  ['core/a.ts', 'export const a = Math.sqrt(Math.PI);'],
  ['elements/stage/a.ts', "export * from 'three';"],
  ['site/a.ts', "export * from '../core/index.ts';"],
])('lint allows, in %s: %s', async (file, source) => {
  expect(await complaintsAbout(file, source)).toEqual([]);
});
