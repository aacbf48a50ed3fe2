import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformWithOxc } from 'vite';

const SOURCE = 'site/offline/worker.ts';
const WORKER = 'sw.js';

const digestOf = (bytes: Buffer | string): string => createHash('sha256').update(bytes).digest('base64');

/** Writes the service worker into a built site, with the name and the digest of every other file there. */
export async function writeWorker(folder: string): Promise<void> {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name !== WORKER && statSync(join(folder, name)).isFile())
    .sort();
  const files = Object.fromEntries(
    names.map((name) => [name.replaceAll('\\', '/'), `sha256-${digestOf(readFileSync(join(folder, name)))}`]),
  );
  const release = { id: digestOf(JSON.stringify(files)).slice(0, 12), files };
  const { code } = await transformWithOxc(readFileSync(SOURCE, 'utf8'), SOURCE);
  writeFileSync(join(folder, WORKER), `const RELEASE = ${JSON.stringify(release)};\n${code}`);
}
