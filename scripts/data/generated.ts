import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';

/** Writes a generated file, named from the project's root. With `--check` it fails if the file is stale instead. */
export function generate(name: string, script: string, textOf: () => string): void {
  const { check } = parseArgs({ options: { check: { type: 'boolean' } } }).values;
  const file = new URL(`../../${name}`, import.meta.url);
  const text = textOf();
  if (existsSync(file) && readFileSync(file, 'utf8') === text) return console.log(`${name} is up to date.`);
  if (check) {
    console.error(`${name} is stale. Run \`npm run ${script}\` and commit it.`);
    process.exitCode = 1;
    return;
  }
  writeFileSync(file, text);
  console.log(`Wrote ${name}.`);
}
