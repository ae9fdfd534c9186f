import type { Change } from '../../model/finding.js';
import type { Presented } from '../../model/masked.js';
import type { RawChange } from '../check/changes.js';
import { Locator } from './locations.js';
import { Masker } from './masker.js';

export function presentChange(
  { change, capability, script, before, after, fields }: RawChange,
  masker: Masker,
  locator: Locator,
): Presented<Change> {
  return {
    change,
    kind: script ? 'script' : capability.form,
    when: capability.when,
    name: masker.name(script?.task ?? capability.name),
    file: locator.path(script?.path ?? capability.file.path),
    before: before && masker.targetLine(before),
    after: after && masker.targetLine(after),
    fields: fields.map((field) => masker.name(field)),
  };
}
