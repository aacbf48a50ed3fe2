// The half of `npm run film` that runs in the browser.
import { readRequest, type SheetOptions } from '../site/lab/request.ts';
import { drawSheet } from '../site/lab/sheet.ts';

export type Filmed = { png: string; call: string } | { error: string };

export function film(subject: string, options: SheetOptions): Filmed {
  try {
    const canvas = document.createElement('canvas');
    const { call } = drawSheet(canvas, readRequest(subject, options));
    return { png: canvas.toDataURL('image/png').split(',')[1]!, call: call.french };
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    // A slip in the engine needs its stack; a slip in the input does not.
    return { error: error instanceof TypeError || error instanceof ReferenceError ? error.stack! : error.message };
  }
}
