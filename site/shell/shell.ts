import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import {
  EDITOR_SHORTCUTS,
  isTyping,
  PLAYER_SHORTCUTS,
  shortcutDialog,
  shortcutStyles,
  showShortcuts,
} from '../../elements/player/shortcuts.ts';
import { watchSettings } from '../../elements/settings/store.ts';
import { controls } from '../../elements/theme/controls.ts';
import { iconButton } from '../../elements/theme/fields.ts';
import { tokens } from '../../elements/theme/tokens.ts';
import logo from '../icon.svg?no-inline';
import { readAddress, type Address } from '../router.ts';
import { ROUTES, type Route } from '../routes.ts';
import { notFound, notLoaded } from './dead-ends.ts';
import { shellStyles } from './styles.ts';

/** The header, the footer, and between them the page that the address names. */
export class PisteSite extends LitElement {
  static override styles = [tokens, controls, shortcutStyles, shellStyles];

  @state() private shown: { address: Address; content: TemplateResult } | undefined;
  #latest: Address | undefined;

  constructor() {
    super();
    watchSettings(this);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('hashchange', this.#visit);
    addEventListener('keydown', this.#key);
    void this.#visit();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('hashchange', this.#visit);
    removeEventListener('keydown', this.#key);
  }

  protected override render(): TemplateResult {
    return html`<header class="top">
        <a class="brand display" href="#/" aria-label="Piste, home"><img src=${logo} alt="" />Piste</a>
        <nav aria-label="Main">${this.#links('header')}</nav>
        ${iconButton('keys', 'Keyboard shortcuts', () => showShortcuts(this.renderRoot))}
      </header>
      <main tabindex="-1">${keyed(this.shown, this.shown?.content)}</main>
      <footer class="muted">
        <p>Piste is a training visualisation. It does not replace a coach.</p>
        ${this.#links('footer')}
      </footer>
      ${shortcutDialog(this.renderRoot, [...PLAYER_SHORTCUTS, ...EDITOR_SHORTCUTS])}`;
  }

  #links(place: Route['link']): TemplateResult[] {
    const here = `${this.shown?.address.path}/`;
    return ROUTES.filter(({ link }) => link === place).map(
      ({ path, title }) =>
        html`<a href="#${path}" aria-current=${here.startsWith(`${path}/`) ? 'page' : nothing}>${title}</a>`,
    );
  }

  readonly #visit = async (): Promise<void> => {
    const address = (this.#latest = readAddress(location.hash, ROUTES));
    const { route, path } = address;
    const content = route ? await route.load().then(({ page }) => page(address), notLoaded) : notFound(path);
    // A page that was slow to load must not cover one asked for since.
    if (address !== this.#latest) return;
    const isFirst = !this.shown;
    this.shown = { address, content };
    document.title = `${route?.title ?? 'Not found'} · Piste`;
    await this.updateComplete;
    if (isFirst) return;
    this.renderRoot.querySelector('main')!.focus({ preventScroll: true });
    scrollTo(0, 0);
  };

  readonly #key = (event: KeyboardEvent): void => {
    if (event.key === '?' && !isTyping(event)) showShortcuts(this.renderRoot);
  };
}
