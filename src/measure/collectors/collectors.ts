import { code } from './code.ts';
import type { MakeCollector } from './collector.ts';
import { counters } from './counters.ts';
import { hostCalls } from './host-calls.ts';
import { samples } from './samples.ts';
import { timing } from './timing.ts';

/** Of two steps with one purpose, the earlier collector's goes first. */
export const COLLECTORS: MakeCollector[] = [timing, counters, hostCalls, code, samples];
