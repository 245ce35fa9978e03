// The process groups that a job has started, for as long as anything is left in them.

const CHECK_MS = 1000;

/** Whether the group has a process. Signal 0 only asks. */
export function signalGroup(group: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(-group, signal);
  } catch {
    return false;
  }
}

export class ProcessGroups {
  ids: number[] = [];
  private timer?: NodeJS.Timeout;

  constructor(private readonly onChange: () => void) {}

  readonly add = (group: number): void => {
    this.ids.push(group);
    this.timer ??= setInterval(this.forgetEmpty, CHECK_MS).unref();
    this.onChange();
  };

  /** An empty group's number will be given to somebody else's. */
  readonly forgetEmpty = (): void => {
    const count = this.ids.length;
    this.ids = this.ids.filter((group) => signalGroup(group, 0));
    if (this.ids.length < count) this.onChange();
  };

  close(): void {
    clearInterval(this.timer);
  }
}
