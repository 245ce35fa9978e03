// Everything that the Action prints goes through here, so that no text of a workload's issues a workflow command.
import { type AnnotationProperties, error, info, notice, warning } from '@actions/core';
import { terminalSafe } from '../report/escape.ts';

const ANNOTATORS = { error, warning, notice };

export function print(text: string): void {
  info(terminalSafe(text));
}

export function annotate(
  level: keyof typeof ANNOTATORS,
  message: string,
  { title, ...place }: AnnotationProperties = {},
): void {
  ANNOTATORS[level](terminalSafe(message), { ...place, title: title && terminalSafe(title) });
}
