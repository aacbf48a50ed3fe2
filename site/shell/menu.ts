import { css, html, nothing, type LitElement, type ReactiveController, type TemplateResult } from 'lit';
import { say, t } from '../../elements/language/words.ts';
import { icon } from '../../elements/theme/icons.ts';
import { GROUPS, type Group } from '../parts/groups.ts';

/** Whether the address `here` is the page at `path`, or one below it. */
export const isUnder = (path: string, here: string): boolean => `${here}/`.startsWith(`${path}/`);

/**
 * The header's groups. A wide screen shows every page. On a narrow one each group is a button that discloses its links:
 * they are plain links in a list, and no ARIA menu, so Tab and a screen reader's own keys work as they do elsewhere.
 */
export class Menu implements ReactiveController {
  readonly #host: LitElement;
  #open: Group | null = null;

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    for (const type of ['pointerdown', 'focusin', 'hashchange']) addEventListener(type, this.#leave, true);
    // Focus that moves within the shell is not heard outside it.
    this.#host.renderRoot.addEventListener('focusin', this.#leave);
    addEventListener('keydown', this.#escape, true);
  }

  hostDisconnected(): void {
    for (const type of ['pointerdown', 'focusin', 'hashchange']) removeEventListener(type, this.#leave, true);
    removeEventListener('keydown', this.#escape, true);
  }

  render(here: string): TemplateResult {
    return html`<nav aria-label=${t('Main|navigation')}>${GROUPS.map((group) => this.#renderGroup(group, here))}</nav>`;
  }

  #renderGroup(group: Group, here: string): TemplateResult {
    const [{ id, pages }, title] = [group, say(group.title)];
    const isOpen = this.#open === group;
    return html`<div class="group" id=${id}>
      <button
        aria-expanded=${isOpen}
        aria-controls="${id}-pages"
        aria-current=${pages.some(({ path }) => isUnder(path, here)) || nothing}
        @click=${() => this.#show(isOpen ? null : group)}
      >
        ${title}${icon(isOpen ? 'up' : 'down')}
      </button>
      <span class="label" aria-hidden="true">${title}</span>
      <ul id="${id}-pages" aria-label=${title}>
        ${pages.map(
          (page, at) =>
            html`<li>
              <a
                href="#${page.path}"
                aria-current=${isUnder(page.path, here) ? 'page' : nothing}
                aria-describedby="${id}-${at}"
                @click=${this.#close}
                >${say(page.title)}</a
              >
              <span class="muted" id="${id}-${at}">${say(page.about)}</span>
            </li>`,
        )}
      </ul>
    </div>`;
  }

  get #opened(): Element | null {
    return this.#open && this.#host.renderRoot.querySelector(`.group#${this.#open.id}`);
  }

  #show(group: Group | null): void {
    this.#open = group;
    this.#host.requestUpdate();
  }

  /** The focus goes back to the button, since the link that has it is about to be hidden. */
  readonly #close = (): void => {
    this.#opened?.querySelector('button')!.focus();
    this.#show(null);
  };

  readonly #leave = (event: Event): void => {
    const opened = this.#opened;
    if (opened && !event.composedPath().includes(opened)) this.#show(null);
  };

  readonly #escape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || !this.#open) return;
    event.stopPropagation();
    this.#close();
  };
}

export const menuStyles = css`
  nav {
    display: flex;
    align-self: stretch;
  }

  nav ul {
    list-style: none;
  }

  nav :is(a, button) {
    outline-offset: -3px !important;
    color: var(--_muted);
    font-weight: 600;
    text-decoration: none;
    white-space: nowrap;
  }

  nav :is(a, button):is(:hover, [aria-current], [aria-expanded='true']) {
    color: var(--_text);
  }

  @media (width >= 1200px) {
    .group {
      display: grid;
      align-content: end;
      padding-inline: 6px;
    }

    .group > button,
    .group li span {
      display: none;
    }

    .group > .label {
      padding-left: 7px;
      color: var(--_accent);
      font-size: 10px;
    }

    .group ul {
      display: flex;
    }

    .group a {
      display: block;
      padding: 2px 7px 7px;
      font-size: 13px;
    }

    .group a[aria-current] {
      box-shadow: inset 0 -3px var(--_accent);
    }
  }

  @media (width < 1200px) {
    .group {
      position: relative;
      display: flex;
    }

    .group > button {
      display: flex;
      flex: 1;
      gap: 2px;
      align-items: center;
      justify-content: center;
      padding-inline: 10px;
    }

    .group > button[aria-current] {
      box-shadow: inset 0 -3px var(--_accent);
    }

    .group > button[aria-expanded='true'] {
      background: var(--_raised);
    }

    .group .icon {
      width: 12px;
      height: 12px;
    }

    .group > .label,
    [aria-expanded='false'] ~ ul {
      display: none;
    }

    .group ul {
      position: absolute;
      top: 100%;
      left: 0;
      z-index: 20;
      width: 300px;
      border: 1px solid var(--_edge);
      background: var(--_raised);
      box-shadow: 0 10px 30px #000a;
    }

    .group li {
      position: relative;
      display: grid;
      padding: 9px 14px;
      font-size: 12px;
    }

    .group li:hover {
      background: var(--_line);
    }

    .group li a {
      outline: none !important;
      color: var(--_text);
      font-size: 15px;
    }

    /* The whole row is the link. */
    .group a::after {
      content: '';
      position: absolute;
      inset: 0;
    }

    .group a[aria-current]::after {
      box-shadow: inset 3px 0 var(--_accent);
    }

    .group a:focus-visible::after {
      outline: 2px solid var(--_accent);
      outline-offset: -3px;
    }
  }

  /* The groups take a row of their own, and their links the whole width. */
  @media (width < 700px) {
    .top {
      flex-wrap: wrap;
      height: auto;
      padding-top: 4px;
    }

    nav {
      flex: 1 1 100%;
      order: 1;
      height: 40px;
      margin-inline: calc(-1 * var(--_margin));
    }

    .group {
      position: static;
      flex: auto;
    }

    .group > button {
      padding-inline: 2px;
      font-size: clamp(12px, 3.7vw, 14px);
    }

    .group ul {
      width: 100%;
      border-inline: 0;
    }
  }

  @media (width < 400px) {
    .group .icon {
      display: none;
    }
  }
`;
