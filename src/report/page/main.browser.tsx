import type { PageData } from './data.ts';
import { mount } from './mount.ts';
import { Report } from './report.tsx';
import './styles/page.css';
import './styles/tables.css';
import './styles/charts.css';
import './styles/timeline.css';
import './styles/narrow.css';

mount((data: PageData) => <Report data={data} live />);
