// Everything that the Action prints goes through here, so that no text of a workload's issues a workflow command.
import { error, info, notice, warning } from '@actions/core';
import { terminalSafe } from '../report/escape.ts';

const ANNOTATORS = { error, warning, notice };

export function print(text: string): void {
  info(terminalSafe(text));
}

export function annotate(level: keyof typeof ANNOTATORS, message: string, title?: string): void {
  ANNOTATORS[level](terminalSafe(message), { title: title && terminalSafe(title) });
}
