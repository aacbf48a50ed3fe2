import { atom, type ReadableAtom, type WritableAtom } from 'nanostores';
import * as v from 'valibot';
import { msg, type Message } from '../../core/index.ts';
import { jsonCauseOf, placedCauseOf } from '../formats/causes.ts';
import { discardSetAside, listSetAside, setAside } from './aside.ts';
import { droppedFrom } from './differences.ts';
import { $hasWork } from './durability.ts';
import { isBlocked, readKey, watchKey, writeKey } from './local-storage.ts';
import { report } from './notices.ts';

export interface SectionFormat<T> {
  /** Its key, after the prefix, and its name in an exported file. */
  name: string;
  /** What the user calls it, to follow "Your saved". `npm run words` finds it among the data. */
  title: string;
  version: number;
  schema: v.GenericSchema<unknown, T>;
  initial: T;
  /** Joins two histories. Joining the same data again must change nothing. */
  merge(ours: T, theirs: T): T;
  /** Whether the user would miss this data, so that the browser should be asked to keep it. */
  isWork?(data: T): boolean;
  /** Brings the data of an earlier version to the present shape, before it is validated. */
  upgrade?(data: unknown, version: number): unknown;
}

/** A section as it is stored or exported. */
export interface SectionRecord<T = unknown> {
  version: number;
  data: T;
}

export type ReadResult<T> =
  | { data: T; revision: number; /** The fields that the schema left out. */ dropped(): string[] }
  | { problem: 'damaged' | 'newer'; cause: Message };

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const VERSIONED = v.object({ version: v.pipe(count, v.minValue(1)) });
const RECORD = v.object({ ...VERSIONED.entries, revision: v.optional(count, 0), data: v.unknown() });

const damaged = ([issue]: [v.BaseIssue<unknown>, ...v.BaseIssue<unknown>[]]): ReadResult<never> => ({
  problem: 'damaged',
  cause: placedCauseOf(issue),
});

/**
 * One independent part of what the user has stored. It touches storage only when first used. Damage or a new format in
 * one section spares the rest, and a rating does not rewrite thousands of saved phrases.
 */
export class Section<T> {
  private readonly $data: WritableAtom<T>;
  private opened = false;
  /** The stored text that the data in memory has taken into account. */
  private seen: string | null = null;
  private revision = 0;
  private stored: T;
  /** Memory holds changes that storage refused. */
  private unsaved = false;
  /** Storage holds unreadable text of which no copy could be made, so it must not be written. */
  private guarded = false;
  /** Our last change, kept until another tab is seen to have built on it. */
  private written: { data: T; revision: number } | null = null;

  constructor(readonly format: SectionFormat<T>) {
    this.$data = atom(format.initial);
    this.stored = format.initial;
  }

  /** The data, to subscribe to. It follows other tabs. */
  get store(): ReadableAtom<T> {
    if (!this.opened) this.open();
    return this.$data;
  }

  /** False while memory holds changes that storage refused. */
  get isKept(): boolean {
    return !this.unsaved;
  }

  /** The data as storage has it, which is what a reload would show. */
  get kept(): T {
    if (!this.opened) this.open();
    return this.stored;
  }

  get(): T {
    return this.store.get();
  }

  /**
   * Applies a change to the latest stored data, so that what another tab has done is kept. Returns whether it is stored.
   * If it is not, it lasts until the page is closed, and nothing may tell the user that it was saved.
   */
  update(change: (data: T) => T): boolean {
    if (!this.opened) this.open();
    this.refresh();
    const data = change(this.$data.get());
    if (data === this.$data.get() && this.isKept) return true;
    const checked = v.safeParse(this.format.schema, data);
    if (!checked.success) throw new TypeError(`Invalid ${this.format.title}: ${v.summarize(checked.issues)}`);
    this.save(data);
    this.written = this.unsaved ? null : { data, revision: this.revision };
    return this.isKept;
  }

  /** Merges in data from elsewhere, such as a file. Returns whether it is stored. */
  mergeIn(theirs: T): boolean {
    return this.update((ours) => this.format.merge(ours, theirs));
  }

  /** Back to the initial data. What has been set aside stays. */
  clear(): void {
    this.refresh();
    if (!this.guarded && writeKey(this.format.name, null) === null) this.seen = null;
    this.unsaved = false;
    this.written = null;
    this.stored = this.format.initial;
    this.$data.set(this.format.initial);
  }

  toRecord(): SectionRecord<T> {
    return { version: this.format.version, data: this.get() };
  }

  /** Validates a record of this or an earlier version. It changes nothing. */
  read(record: unknown): ReadResult<T> {
    const { version, schema, upgrade } = this.format;
    if (v.is(VERSIONED, record) && record.version > version)
      return {
        problem: 'newer',
        cause: msg('it is in format {given}, and this release reads up to {version}', {
          given: record.version,
          version,
        }),
      };
    const outer = v.safeParse(RECORD, record);
    if (!outer.success) return damaged(outer.issues);
    const { data, revision, version: from } = outer.output;
    const given = from < version && upgrade ? upgrade(data, from) : data;
    const inner = v.safeParse(schema, given);
    return inner.success
      ? { data: inner.output, revision, dropped: () => droppedFrom(given, inner.output) }
      : damaged(inner.issues);
  }

  private readText(text: string): ReadResult<T> {
    try {
      return this.read(JSON.parse(text));
    } catch (error) {
      return { problem: 'damaged', cause: jsonCauseOf(error, text) };
    }
  }

  private open(): void {
    this.opened = true;
    if (isBlocked()) report('blocked', this.format.title);
    this.refresh();
    this.takeBack();
    watchKey(this.format.name, (text) => this.changedElsewhere(text));
  }

  /** Merges in what an older release set aside and this one can read. */
  private takeBack(): void {
    for (const entry of listSetAside(this.format.name)) {
      const reading = this.readText(entry.text);
      if ('problem' in reading) continue;
      this.save(this.format.merge(this.$data.get(), reading.data));
      if (!this.unsaved) discardSetAside(entry);
    }
  }

  private refresh(): void {
    const { name, title, initial, merge } = this.format;
    const text = readKey(name);
    if (text === this.seen && !this.guarded) return;
    this.seen = text;
    this.guarded = false;
    const reading = text === null ? { data: initial, revision: 0 } : this.readText(text);
    if ('data' in reading) {
      this.revision = reading.revision;
      this.stored = reading.data;
      this.$data.set(this.unsaved && text !== null ? merge(this.$data.get(), reading.data) : reading.data);
      return;
    }
    this.guarded = !setAside(name, text ?? '');
    if (!this.guarded && writeKey(name, null) === null) this.seen = null;
    report(reading.problem, title);
  }

  /**
   * Tabs can write in the same instant, neither having seen the other. Their revisions then fail to rise. Web Locks are
   * asynchronous and missing over plain http, and to merge at every write would bring back whatever was deleted.
   */
  private changedElsewhere(text: string | null): void {
    const { written } = this;
    this.written = null;
    this.refresh();
    if (!written || text === null) return;
    const theirs = this.readText(text);
    if ('problem' in theirs || theirs.revision > written.revision) return;
    const { merge } = this.format;
    this.save(merge(merge(this.$data.get(), written.data), theirs.data));
  }

  private save(data: T): void {
    const { name, title, version } = this.format;
    const text = JSON.stringify({ version, revision: this.revision + 1, data });
    const refusal = this.guarded ? 'full' : writeKey(name, text);
    this.unsaved = refusal !== null;
    if (refusal) report(refusal, title);
    else {
      this.seen = text;
      this.revision++;
      this.stored = data;
      if (this.format.isWork?.(data)) $hasWork.set(true);
    }
    this.$data.set(data);
  }
}

/** Whether a reload would show an entry as it now is, or as gone if it has been deleted. */
export const isStored = <Entry>(section: Section<Readonly<Record<string, Entry>>>, key: string): boolean =>
  section.isKept || JSON.stringify(section.kept[key]) === JSON.stringify(section.get()[key]);
