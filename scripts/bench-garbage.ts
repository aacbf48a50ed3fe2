// Counts what a playing element allocates in each frame, and in whose code.
import { SourceMap, type SourceMapping } from 'node:module';
import { fileURLToPath } from 'node:url';
import type { Page } from 'playwright-core';
import { build, type Rolldown } from 'vite';
import type { PistePhrase } from '../elements/index.ts';
import { holds, tableOf, withPage, withRig, type Report } from './bench-rig.ts';

/** Played slowly, a phrase has many frames for each of its events. */
const RATE = 0.1;
/** An element renders where its words change. Those renders are counted apart, and may come in this share of frames. */
const MOST_RENDERS = 0.02;
const WARM_PLAYS = 3;
/** Starting and making the call allocate, once. A function that makes more objects than this for each frame fails. */
const ONCE = 0.05;
/** V8 puts a fraction that it cannot keep in a register into a box of this size. No array or closure is as small. */
const BOXED_BYTES = 12;

const PHRASE = 'left: advance, one-two; right: counter-sixte, riposte';
const ELEMENTS = {
  'A phrase': `<piste-phrase>${PHRASE}</piste-phrase>`,
  'A technique': '<piste-technique technique="one-two" coaching></piste-technique>',
  'A technique, with every overlay': `<piste-technique technique="one-two" counter="counter-sixte"
    overlays="target lines trail zones measure priority joints ghost effort"></piste-technique>`,
};

interface Play {
  frames: number;
  renders: number;
}

interface Tally extends Play {
  /** Objects, arrays, closures and strings made in Piste's code, by function. */
  ours: Map<string, number>;
  /** The same, in libraries. */
  theirs: number;
  bytes: number;
}

declare const window: { playThrough(rate: number): Promise<Play> };

const play = (page: Page): Promise<Play> => page.evaluate((rate) => window.playThrough(rate), RATE);

/** Gives the page `playThrough`, which plays the element to its end at 60 frames a second, without waiting for them. */
function playByScript(): void {
  const gl = WebGL2RenderingContext.prototype;
  gl.drawArrays = gl.drawElements = gl.clear = () => {};
  CanvasRenderingContext2D.prototype.drawImage = () => {};
  let now = 0;
  window.playThrough = async (rate) => {
    const element = document.body.firstElementChild as PistePhrase;
    const usual = requestAnimationFrame;
    // This is counted as its caller's, so it must not allocate.
    const waiting = new Array<FrameRequestCallback>(16);
    let count = 0;
    globalThis.requestAnimationFrame = (callback) => ((waiting[count++] = callback), -1);
    element.playbackRate = rate;
    await element.play();
    const played = { frames: 0, renders: 0 };
    for (; !element.paused; played.frames++) {
      const due = waiting.slice(0, count);
      count = 0;
      now += 1000 / 60;
      for (const callback of due) callback(now);
      if (element.isUpdatePending) played.renders++;
      await new Promise((resolve) => scheduler.postTask(() => resolve(null)));
    }
    globalThis.requestAnimationFrame = usual;
    return played;
  };
}

/** Every element in one script, with its names kept. */
async function bundle(): Promise<{ code: string; map: SourceMap }> {
  const entry = fileURLToPath(new URL('../elements/index.ts', import.meta.url));
  const [built] = (await build({
    configFile: false,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      write: false,
      minify: false,
      sourcemap: 'hidden',
      target: 'es2022',
      lib: { entry, formats: ['iife'], name: 'Piste' },
    },
  })) as Rolldown.RolldownOutput[];
  const { code, map } = built!.output[0];
  return { code, map: new SourceMap(JSON.parse(map!.toString())) };
}

async function tally(page: Page, script: string, map: SourceMap): Promise<Tally> {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.startSampling', {
    samplingInterval: 1,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  const played = await play(page);
  const { profile } = await session.send('HeapProfiler.stopSampling');
  await session.detach();

  // What the browser's own functions allocate belongs to their caller.
  const owners = new Map<number, string>();
  const visit = ({ id, callFrame, children }: typeof profile.head, caller: string): void => {
    const { url, lineNumber, columnNumber, functionName } = callFrame;
    if (functionName === 'performUpdate') return;
    const file = () => (map.findEntry(lineNumber, columnNumber) as SourceMapping).originalSource;
    const owner = url === script ? `${file()} ${functionName}` : lineNumber < 0 ? caller : '';
    owners.set(id, owner);
    for (const child of children) visit(child, owner);
  };
  visit(profile.head, '');
  const counted: Tally = { ...played, ours: new Map(), theirs: 0, bytes: 0 };
  for (const { nodeId, size } of profile.samples) {
    const owner = owners.get(nodeId);
    if (!owner) continue;
    counted.bytes += size;
    if (size === BOXED_BYTES) continue;
    if (owner.includes('node_modules')) counted.theirs++;
    else counted.ours.set(owner, (counted.ours.get(owner) ?? 0) + 1);
  }
  if (!counted.bytes) throw new Error('The profile names none of the files in the bundle.');
  return counted;
}

export function benchGarbage(): Promise<Report> {
  return withRig(async ({ post, write }) => {
    const { code, map } = await bundle();
    const script = write('piste.js', code);
    const rows: (string | number)[][] = [];
    const culprits: string[] = [];
    let passed = true;
    for (const [name, markup] of Object.entries(ELEMENTS)) {
      const counted = await withPage({ viewport: { width: 720, height: 1400 } }, async (page) => {
        await page.addInitScript(playByScript);
        await page.addInitScript("addEventListener('piste-ready', () => (window.ready = true))");
        await page.goto(post('element', `${markup}<script src="${script}"></script>`));
        await page.waitForFunction('window.ready');
        for (let turn = 0; turn < WARM_PLAYS; turn++) await play(page);
        return tally(page, script, map);
      });
      const { frames, renders, ours, theirs, bytes } = counted;
      const objects = [...ours.values()].reduce((sum, count) => sum + count, 0);
      const repeating = [...ours].filter(([, count]) => count > ONCE * frames);
      const within = !repeating.length && renders <= MOST_RENDERS * frames;
      passed &&= within;
      const each = [theirs, bytes / 1000].map((count) => (count / frames).toFixed(1));
      rows.push([name, frames, renders, objects, ...each, holds(within)]);
      for (const [owner, count] of repeating) culprits.push(`- ${name}: ${count} in ${owner}`);
    }
    const head = ['', 'Frames', 'Renders', "Piste's objects", "three's, a frame", 'kB a frame', 'Holds'];
    return { table: [tableOf(head, rows), ...culprits].join('\n'), passed };
  });
}
