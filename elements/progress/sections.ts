// Everything that the user stores. Export, import and reset go through this list.
import type { Section } from './section.ts';
import { study } from './study.ts';

export const SECTIONS = [study] as readonly Section<unknown>[];
