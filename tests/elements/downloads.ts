import { click, until } from './user.ts';

/** Presses a button, and returns the file that the page then offers, without saving it. */
export async function fileFrom(button: HTMLElement): Promise<{ name: string; bytes: ArrayBuffer }> {
  const { prototype } = (button.ownerDocument.defaultView as typeof window).HTMLAnchorElement;
  let offered: HTMLAnchorElement | undefined;
  const links: HTMLAnchorElement[] = [];
  prototype.click = function () {
    links.push(this);
  };
  try {
    await click(button);
    offered = await until(() => links[0]);
  } finally {
    Reflect.deleteProperty(prototype, 'click');
  }
  return { name: offered.download, bytes: await (await fetch(offered.href)).arrayBuffer() };
}
