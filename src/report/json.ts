import type { ScanResult } from '../model/finding.js';
import { inertJson } from './inert.js';

export function renderJson({ findings, changes, notices, failures, summary }: ScanResult): string {
  return inertJson({
    findings: findings.map((finding) => ({ ...finding, foldsInto: undefined })),
    changes,
    notices,
    failures,
    summary,
  });
}
