// A minifier leaves template literals as they are, and most of an element is styles, markup and shaders.
import { parseSync, Visitor, type Plugin } from 'vite';

/** Line breaks stay, so that words keep their spaces and a shader's directives their lines. */
const unindented = (text: string): string => text.replace(/\n\s+/g, '\n');

const shader = (text: string): string => unindented(text.replace(/\/\/.*(?=\n)|\/\*[^]*?\*\//g, ''));

const styles = (text: string): string =>
  text
    .replace(/\/\*[^]*?\*\//g, '')
    .replace(/([{};,])\n\s*/g, '$1')
    .replace(/(?<=[{;][\w-]+:) | (?=\{)|;(?=\})/g, '')
    .replace(/\n\s*/g, ' ');

const BY_TAG: Readonly<Record<string, (text: string) => string>> = { css: styles, html: unindented, svg: unindented };

/** A module's source, without the indentation and comments in its Lit templates and its shaders. */
export function compactTemplates(file: string, source: string): string {
  const edits = new Map<number, { end: number; compact: (text: string) => string }>();
  const note = (quasis: { start: number; value: { raw: string } }[], compact?: (text: string) => string): void => {
    for (const { start, value } of compact ? quasis : []) {
      // In TypeScript a node's span includes its delimiters.
      const from = source.indexOf(value.raw, start);
      edits.set(from, { end: from + value.raw.length, compact: compact! });
    }
  };
  new Visitor({
    TaggedTemplateExpression: ({ tag, quasi }) =>
      note(quasi.quasis, 'name' in tag ? BY_TAG[String(tag.name)] : undefined),
    TemplateLiteral: ({ quasis }) => note(quasis, /stage[\\/]gl[\\/]/.test(file) ? shader : undefined),
  }).visit(parseSync(file, source).program);
  return [...edits]
    .sort(([a], [b]) => b - a)
    .reduce(
      (text, [start, { end, compact }]) => text.slice(0, start) + compact(text.slice(start, end)) + text.slice(end),
      source,
    );
}

export const compactedTemplates = (): Plugin => ({
  name: 'piste:templates',
  apply: 'build',
  transform: {
    filter: { id: { include: /\.ts$/, exclude: /node_modules/ }, code: '`' },
    handler: (source, id) => ({ code: compactTemplates(id, source), map: null }),
  },
});
