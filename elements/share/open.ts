import type { Offer } from './share.ts';

/** Opens the Share dialog inside `root`. Its code, with the encoders, is loaded only now. */
export async function openShare(root: ParentNode, offer: Offer): Promise<void> {
  await import('./register.ts');
  if (!root.querySelector('piste-share')) root.append(Object.assign(document.createElement('piste-share'), { offer }));
}
