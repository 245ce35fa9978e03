// Sorts a process's dispatches into cells, by kernel, shape and range.
import { entry } from '../../collections.ts';
import { shortened } from '../../profile/long-names.ts';
import { kernelName } from '../../profile/names.ts';
import { type Launch, RESOURCES, type Resources } from '../../profile/profile.ts';
import { checkLimit } from '../limits.ts';
import { detach } from '../parse/text.ts';
import type { Dispatch } from '../records.ts';
import type { LoopRecorder } from './loops/recorder.ts';

export interface Cell {
  index: number;
  launch: Launch;
  shape: ShapeOnAgent;
  /** Of its first record. */
  dispatchId: number;
  calls: number;
  totalNs: number;
  /** The dispatches that have counters. */
  countedCalls: number;
  countedNs: number;
  /** By counter index. */
  sums: number[];
  dispatches: number[];
  /** The build of its latest dispatch, which the next almost always repeats. */
  latest?: Resources & { variant: number };
}

/** Warm-up is counted here, since the first dispatch is cold on each GPU and under whichever range. */
export interface ShapeOnAgent {
  agent: string;
  workgroup: number;
  calls: number;
  totalNs: number;
  cells: Map<string | number | undefined, Cell>;
  earliest: { durationNs: number; cell: Cell }[];
  latestQueue?: { id: number; index: number };
}

interface Kernel {
  name: string;
  /** By grid. */
  shapes: Map<number, ShapeOnAgent[]>;
}

const LDS_GRANULE = 512;

const hasResourcesOf = (a: Resources, b: Resources) =>
  a.vgprs === b.vgprs &&
  a.agprs === b.agprs &&
  a.sgprs === b.sgprs &&
  a.ldsBytes === b.ldsBytes &&
  a.scratchBytes === b.scratchBytes;

export class CellTable {
  readonly cells: Cell[] = [];
  private readonly kernels = new Map<string, Kernel>();

  constructor(
    private readonly path: string,
    private readonly recorder: LoopRecorder,
    private readonly isPerDispatch = false,
  ) {}

  kernelOf(symbol: string): Kernel {
    const key = shortened(symbol);
    let kernel = this.kernels.get(key);
    if (!kernel) {
      checkLimit('kernels', this.kernels.size + 1, this.path);
      kernel = { name: detach(kernelName(symbol)), shapes: new Map() };
      this.kernels.set(key, kernel);
    }
    return kernel;
  }

  private shapeOf({ shapes }: Kernel, { grid, workgroup, agent }: Dispatch): ShapeOnAgent {
    const alike = shapes.get(grid) ?? entry(shapes, grid, () => []);
    for (const shape of alike) if (shape.workgroup === workgroup && shape.agent === agent) return shape;
    const shape = { agent, workgroup, calls: 0, totalNs: 0, cells: new Map(), earliest: [], latestQueue: undefined };
    alike.push(shape);
    return shape;
  }

  cellOf(record: Dispatch, range: string | undefined): Cell {
    const kernel = this.kernelOf(record.symbol);
    const shape = this.shapeOf(kernel, record);
    const key = this.isPerDispatch ? this.cells.length : range;
    let cell = shape.cells.get(key);
    if (!cell) {
      const { grid, workgroup, id: dispatchId } = record;
      const launch = { kernel: kernel.name, grid, workgroup, range, rank: 0, firstNs: Number.POSITIVE_INFINITY };
      const index = this.cells.length;
      if (this.isPerDispatch) checkLimit('rows', index + 1, this.path);
      cell = {
        index,
        launch,
        shape,
        dispatchId,
        calls: 0,
        totalNs: 0,
        countedCalls: 0,
        countedNs: 0,
        sums: [],
        dispatches: [],
        latest: undefined,
      };
      shape.cells.set(key, cell);
      this.cells.push(cell);
    }
    if (!cell.latest || !hasResourcesOf(record, cell.latest)) this.noteResources(cell, record);
    return cell;
  }

  private noteResources(cell: Cell, record: Dispatch): void {
    const { vgprs, agprs, sgprs, ldsBytes, scratchBytes } = record;
    cell.latest = { vgprs, agprs, sgprs, ldsBytes, scratchBytes, variant: this.recorder.variantOf(record, cell.shape) };
    for (const resource of RESOURCES) {
      const amount = record[resource];
      if (typeof amount !== 'number' || !Number.isFinite(amount) || amount <= (cell.launch[resource] ?? -1)) continue;
      // Some files round LDS up to its granule and some do not.
      cell.launch[resource] = resource === 'ldsBytes' ? Math.ceil(amount / LDS_GRANULE) * LDS_GRANULE : amount;
    }
  }
}
