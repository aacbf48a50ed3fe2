// What the stories of every element share. Their controls, actions and markup all come from the manifest.
import type { ArgTypes, Meta, StoryObj } from '@storybook/web-components-vite';
import type { Attribute, CustomElementDeclaration } from 'custom-elements-manifest/schema';
import { ref } from 'lit/directives/ref.js';
import { styleMap } from 'lit/directives/style-map.js';
import { html, unsafeStatic } from 'lit/static-html.js';
import { action } from 'storybook/actions';
import manifest from 'virtual:custom-elements';

/** By the names of the attributes. */
type Args = Record<string, string | number | boolean | undefined>;
export type Story = StoryObj<Args>;

const elementOf = (tag: string): CustomElementDeclaration =>
  manifest.modules
    .flatMap(({ declarations = [] }) => declarations)
    .find((declaration): declaration is CustomElementDeclaration => Reflect.get(declaration, 'tagName') === tag)!;

/** A description whose first sentence is only a list, such as "`dark` or `light`.", makes a menu. */
function controlOf({ type, description = '' }: Attribute): ArgTypes[string] {
  if (type?.text === 'boolean' || type?.text === 'number') return { control: type.text };
  const list = /^(`[\w-]+`(,? or |, )?){2,}(?=\.)/.exec(description)?.[0];
  return list ? { control: 'select', options: list.match(/(?<=`)[\w-]+(?=`)/g)! } : { control: 'text' };
}

const given = (args: Args): [string, string][] =>
  Object.entries(args).flatMap(([name, value]): [string, string][] =>
    value === undefined || value === false || value === '' ? [] : [[name, value === true ? '' : String(value)]],
  );

const markupOf = (tag: string, args: Args): string => {
  const attributes = given(args).map(([name, value]) =>
    value ? ` ${name}="${value.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"` : ` ${name}`,
  );
  return `<${tag}${attributes.join('')}></${tag}>`;
};

export function metaOf(tag: string, args: Args = {}): Meta<Args> {
  const { attributes = [], members = [], events = [], slots = [], cssParts = [] } = elementOf(tag);
  const fields = members.filter(({ kind }) => kind === 'field');
  const uncontrolled = [...fields, ...events, ...slots, ...cssParts].map(({ name }) => [name, { control: false }]);
  const controlled = attributes.map((attribute) => [
    attribute.name,
    { ...controlOf(attribute), description: attribute.description, table: { category: 'attributes' } },
  ]);
  const heard = events.map(({ name }) => [name, (event: Event) => action(name)(wordsOf(event))] as const);
  const name = unsafeStatic(tag);
  return {
    component: tag,
    args,
    argTypes: Object.fromEntries([...uncontrolled, ...controlled]),
    parameters: {
      docs: { source: { transform: (_code: string, story: { args: Args }) => markupOf(tag, story.args) } },
    },
    render: (args, { parameters }) => {
      const apply = (element?: Element): void => {
        const values = new Map(given(args));
        for (const { name } of attributes) {
          const value = values.get(name);
          if (value === undefined) element?.removeAttribute(name);
          else if (value !== element?.getAttribute(name)) element?.setAttribute(name, value);
        }
        for (const [type, listener] of heard) element?.addEventListener(type, listener);
      };
      const page = { padding: '16px', background: args.theme === 'light' ? '#fff' : '#0a0d13' };
      const column = { maxWidth: `${parameters.column ?? 900}px`, margin: 'auto' };
      return html`<div style=${styleMap(page)}>
        <div style=${styleMap(column)}><${name} ${ref(apply)}></${name}></div>
      </div>`;
    },
  };
}

/** A result holds every frame, which is too much to log. */
function wordsOf(event: Event): unknown {
  const { detail } = event as CustomEvent;
  return detail instanceof Error ? detail.message : (detail?.hash ?? detail);
}

export const narrow: Story = { parameters: { column: 320 } };
export const light: Story = { args: { theme: 'light' } };

/** A story that presses a button once the element is ready, to show what lies behind it. */
export const pressing = (label: string, args: Args = {}): Story => ({
  args,
  async play({ canvasElement }) {
    const buttonsIn = (root: Element | ShadowRoot): HTMLElement[] =>
      [...root.querySelectorAll('*')].flatMap((element) =>
        element instanceof HTMLButtonElement ? element : element.shadowRoot ? buttonsIn(element.shadowRoot) : [],
      );
    await new Promise(requestAnimationFrame);
    const button = buttonsIn(canvasElement).find(({ textContent }) => textContent.trim() === label);
    if (!button) throw new Error(`There is no button "${label}".`);
    button.click();
  },
});
