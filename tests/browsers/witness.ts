// WebKit's driver can neither read the console nor run a script first, so every page is served with this one.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeWorker } from '../../scripts/build/worker.ts';

/** Notes errors in `sessionStorage.faults`, where they outlast a reload, and counts draws and tones in `heard`. */
function witness(): void {
  let leaving = false;
  const note = (fault: unknown): void => {
    if (!leaving) sessionStorage.faults = `${sessionStorage.faults ?? ''}${fault}\n`;
  };
  // Leaving a page cancels its downloads.
  addEventListener('beforeunload', () => (leaving = true));
  const failed = ({ message, target }: ErrorEvent): void => {
    // Firefox fails a hint to preload the script that is already running.
    if (target instanceof HTMLLinkElement && [...document.scripts].some(({ src }) => src === target.href)) return;
    note(message ?? `Not loaded: ${(target as Element).outerHTML}`);
  };
  addEventListener('error', failed, true);
  addEventListener('unhandledrejection', ({ reason }) => note(reason));
  addEventListener('securitypolicyviolation', ({ violatedDirective }) => note(violatedDirective));
  console.error = (...words) => note(words.join(' '));

  const heard = (window.heard = { drawCalls: 0, tones: 0 });
  const count = (owner: object, name: string, tally: keyof typeof heard): void => {
    const apply = (...call: Parameters<typeof Reflect.apply>) => (heard[tally]++, Reflect.apply(...call));
    Reflect.set(owner, name, new Proxy(Reflect.get(owner, name), { apply }));
  };
  count(WebGL2RenderingContext.prototype, 'drawElements', 'drawCalls');
  count(AudioScheduledSourceNode.prototype, 'start', 'tones');
}

declare global {
  var heard: { drawCalls: number; tones: number };
}

export const WITNESS = '<script src="./witness.js"></script>';

export const addWitness = (folder: string): void => writeFileSync(join(folder, 'witness.js'), `(${witness})()`);

/** Copies a built site. Only its index.html differs, by one tag, and so does its worker's list of files. */
export async function copyWithWitness(from: string, to: string): Promise<void> {
  cpSync(from, to, { recursive: true });
  const page = join(to, 'index.html');
  writeFileSync(page, readFileSync(page, 'utf8').replace('<script', `${WITNESS}<script`));
  addWitness(to);
  await writeWorker(to);
}
