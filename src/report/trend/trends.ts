// What was stored along a branch, as `history` reads it. Every format of that command is made from this.

export interface Commit {
  id: string;
  /** In seconds. Unknown, like the subject, for a commit that a squash has replaced. */
  time?: number;
  subject?: string;
}

/** One stored profile. */
export interface TrendJob {
  /** Its place among the commits. */
  commit: number;
  rocm?: string;
  card?: string;
  accepted?: boolean;
}

export interface TrendPoint {
  /** Its place among the workload's jobs. */
  job: number;
  value: number;
  level: number;
  /** The range that noise explains at this level. */
  band: [number, number];
  /** A new level starts here. */
  step?: boolean;
  /** Left out of the level as a disturbed job. */
  outlier?: boolean;
}

export interface Quantity {
  /** Time per lap and a kernel's time per call are in ns. A figure is what the workload printed. */
  kind: 'lap' | 'kernel' | 'figure';
  /** For a lap, a kernel that runs in the loop. */
  name: string;
  better: 'lower' | 'higher';
  points: TrendPoint[];
}

/** One workload, or one job of a matrix, on one GPU model. */
export interface WorkloadTrend {
  workload: string;
  variant?: string;
  gpu: string;
  /** Of the newest job: its folder in the store, and the driver's name for its GPU. */
  environment: string;
  product?: string;
  /** Oldest first. */
  jobs: TrendJob[];
  /** The place of the newest commit that it could have been measured at. */
  head: number;
  /** The workload's own first, then kernels, longest first. */
  quantities: Quantity[];
}

export interface Trends {
  /** The repository's web page. Without it, commits are not links. */
  repositoryUrl?: string;
  /** Oldest first, measured or not. */
  commits: Commit[];
  workloads: WorkloadTrend[];
  warnings: string[];
}
