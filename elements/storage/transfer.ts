// Export, import and reset. They go through the list of sections, so no page has to have been opened first.
import * as v from 'valibot';
import { english, msg, type Message } from '../../core/index.ts';
import { causeOf, complaint, jsonCauseOf } from '../formats/causes.ts';
import { ImportError, textOfFile } from '../formats/file-text.ts';
import { discardSetAside, listSetAside, setAside } from './aside.ts';
import { isOverruled } from './differences.ts';
import { forgetExports, noteExported, unexported } from './exports.ts';
import { titled } from './notices.ts';
import { SECTIONS } from './sections.ts';

const MARK = 'piste-progress';
const FORMAT = 1;
const SET_ASIDE = english(msg('set-aside data|what is stored'));

/** Up to this many characters a file is indented, and kept to ASCII so that no editor's encoding can harm it. */
const MAX_INDENTED_CHARACTERS = 500_000;

const MARKED = v.object({ kind: v.literal(MARK) });
const ENVELOPE = v.looseObject({
  format: v.literal(FORMAT),
  sections: v.custom<Record<string, unknown>>(
    (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
    complaint(msg('it should be an object')),
  ),
  setAside: v.optional(v.array(v.object({ section: v.pipe(v.string(), v.regex(/^[\w-]+$/)), text: v.string() })), []),
});

const FIELDS = ['kind', 'exported', ...Object.keys(ENVELOPE.entries)];

/** Everything that the user has stored, including what has been set aside as unreadable. */
export function exportText(now = new Date()): string {
  // Opening a section is what sets its damaged data aside, so the sections come first.
  const sections = Object.fromEntries(SECTIONS.map((section) => [section.format.name, section.toRecord()]));
  const aside = listSetAside().map(({ section, text }) => ({ section, text }));
  const file = { kind: MARK, format: FORMAT, exported: now.toISOString(), sections, setAside: aside };
  const compact = JSON.stringify(file);
  if (compact.length > MAX_INDENTED_CHARACTERS) return compact;
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(file, null, 2).replace(/[\u007f-\uffff]/g, escaped)}\n`;
}

const refusal = (said: Message): ImportError => new ImportError(said);

function jsonOf(text: string): unknown {
  if (!text.trim()) throw refusal(msg('The file is empty.'));
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!text.includes(MARK)) throw refusal(msg('This is not a Piste export: it is not JSON.'));
    const cause = jsonCauseOf(error, text);
    throw refusal(msg('The file is cut short or damaged, and is no longer JSON: {cause}.', { cause }));
  }
}

function envelopeOf(json: unknown): v.InferOutput<typeof ENVELOPE> {
  if (!v.is(MARKED, json))
    throw refusal(msg('This is not a Piste export: it has no "kind": "{mark}".', { mark: MARK }));
  if (v.is(v.object({ format: v.number() }), json) && json.format > FORMAT)
    throw refusal(
      msg('The file comes from a newer version of Piste: its format is {format}.', { format: json.format }),
    );
  const { success, output, issues } = v.safeParse(ENVELOPE, json);
  if (!success)
    throw refusal(
      msg('The file is damaged at {path}: {cause}.', {
        path: String(v.getDotPath(issues[0])),
        cause: causeOf(issues[0]),
      }),
    );
  return output;
}

/** A name in a file may be of any length. */
const brief = (text: string): string => (text.length > 240 ? `${text.slice(0, 240)}…` : text);

/** The file's data for one section, checked alone and then as merged with ours. */
function checked(name: string, record: unknown) {
  const section = SECTIONS.find(({ format }) => format.name === name);
  if (!section)
    throw refusal(
      msg('The file has a section "{name}" that this version of Piste does not know.', { name: brief(name) }),
    );
  const { title, version, merge } = section.format;
  const read = (given: unknown) => {
    const reading = section.read(given);
    if ('data' in reading) return reading;
    const { problem, cause } = reading;
    const values = { name, what: titled(title), cause };
    throw refusal(
      problem === 'newer'
        ? msg(`The file's section "{name}" ({what}) is from a newer version of Piste: {cause}.`, values)
        : msg(`The file's section "{name}" ({what}) is damaged: {cause}.`, values),
    );
  };
  const { data, dropped } = read(record);
  const ours = read(section.toRecord()).data;
  const merged = read({ version, data: merge(section.get(), data) }).data;
  const isNew = JSON.stringify(merged) !== JSON.stringify(ours);
  return { section, data, isNew, lost: isOverruled(data, ours), unknown: dropped().map((path) => `${name}.${path}`) };
}

/** What came of an import. The first three are titles of sections. */
export interface Imported {
  /** They gained something, and it is stored. */
  merged: string[];
  /** Storage refused them. */
  unstored: string[];
  /** A later change here was kept in place of the file's. */
  overruled: string[];
  /** The paths of fields that this release does not know, and has left out. */
  unknown: string[];
}

/**
 * Merges a file into what is stored. The whole file is checked first, so an ImportError means that nothing has changed.
 * All that is not taken must be told: a user who reads "imported" may delete the file.
 */
export async function importFile(file: Blob): Promise<Imported> {
  const envelope = envelopeOf(jsonOf(await textOfFile(file)));
  const parts = Object.entries(envelope.sections).map(([name, record]) => checked(name, record));
  const strays = Object.keys(envelope).filter((field) => !FIELDS.includes(field));
  const wasExported = !unexported().length;
  const imported: Imported = { merged: [], unstored: [], overruled: [], unknown: strays };
  for (const { section, data, isNew, lost, unknown } of parts) {
    const { title } = section.format;
    // What an earlier import left in memory alone is not new, and has yet to be stored.
    const isOwed = !section.isKept && JSON.stringify(data) !== JSON.stringify(section.format.initial);
    if (isNew || isOwed) imported[section.mergeIn(data) ? 'merged' : 'unstored'].push(title);
    if (lost) imported.overruled.push(title);
    imported.unknown = imported.unknown.concat(unknown);
  }
  const before = listSetAside().length;
  const refused = envelope.setAside.filter(({ section, text }) => !setAside(section, text));
  if (refused.length) imported.unstored.push(SET_ASIDE);
  else if (listSetAside().length > before) imported.merged.push(SET_ASIDE);
  // All the work here is then in one file or another.
  if (wasExported && unexported().length) noteExported();
  return imported;
}

/** Removes what the user has stored, but for the sections named in `kept`. Other sites' keys on this origin are left alone. */
export function resetStored(kept: readonly string[] = []): void {
  for (const section of SECTIONS) if (!kept.includes(section.format.name)) section.clear();
  for (const entry of listSetAside()) if (!kept.includes(entry.section)) discardSetAside(entry);
  forgetExports();
}
