import { render } from 'preact';
import { DATA_ID, type PageData, ROOT_ID } from './data.ts';
import { Report } from './report.tsx';
import './page.css';
import './tables.css';
import './charts.css';
import './narrow.css';

const root = document.getElementById(ROOT_ID);
const data: PageData = JSON.parse(document.getElementById(DATA_ID)?.textContent ?? '');
if (root) {
  root.replaceChildren();
  render(<Report data={data} live />, root);
}
