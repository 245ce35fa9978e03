// One file runs the tests of every page, so that they share a browser.
import { afterAll } from 'vitest';
import { closeBrowser } from './browser/screens.ts';
import './browser/report.ts';
import './browser/roofline.ts';
import './browser/trend.ts';
import './browser/views.ts';

afterAll(closeBrowser);
