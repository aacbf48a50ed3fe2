// Gives each file its own host, blog and browser.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll } from 'vitest';
import { DIST, launch, serve } from '../../scripts/serve.ts';
import { rig, SITE } from './rig.ts';

beforeAll(async () => {
  rig.blog = mkdtempSync(join(tmpdir(), 'piste-blog-'));
  rig.host = await serve({ [SITE]: DIST, '/blog/': rig.blog });
  rig.browser = await launch();
});

afterAll(async () => {
  await rig.browser.close();
  await rig.host.close();
  rmSync(rig.blog, { recursive: true });
});
