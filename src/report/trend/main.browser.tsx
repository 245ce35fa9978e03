import { mount } from '../page/mount.ts';
import type { TrendData } from './data.ts';
import { TrendPage } from './page.tsx';
import '../page/styles/page.css';
import '../page/styles/tables.css';
import '../page/styles/charts.css';
import '../page/styles/narrow.css';
import './trend.css';

mount((data: TrendData) => <TrendPage data={data} live />);
