// Everything that the user stores. Export, import and reset go through this list.
import { chosenSettings } from '../settings/store.ts';
import { drills } from './drills.ts';
import { explored } from './explored.ts';
import type { Section } from './section.ts';
import { study } from './study.ts';

export const SECTIONS = [study, explored, chosenSettings, drills] as readonly Section<unknown>[];
