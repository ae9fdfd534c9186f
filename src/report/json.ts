import type { ScanResult } from '../model/finding.js';
import { inertJson } from './inert.js';

export function renderJson({ findings, changes, otherChanges, notices, failures, summary }: ScanResult): string {
  return inertJson({ findings, changes, otherChanges, notices, failures, summary });
}
