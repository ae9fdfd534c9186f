import type { Package } from '../src/model/launch.js';
import { defineRule } from '../src/model/rule.js';
import { lineage } from '../src/text/paths.js';
import { quote } from '../src/text/wording.js';

const PINS: Record<Package['ecosystem'], string> = {
  npm: 'an exact version, as in NAME@1.2.3',
  pypi: 'an exact version, as in NAME==1.2.3',
  oci: 'a digest, as in NAME@sha256:…',
  git: 'a commit',
};

/** Commands whose package has another name. */
const PROVIDED_BY = [
  ['tsc', 'typescript'],
  ['playwright', '@playwright/test'],
  ['ng', '@angular/cli'],
] as const;

export default defineRule({
  id: 'unpinned-package',
  level: 'warning',
  summary: 'A server is fetched without an exact version',
  confidence: 'high',
  looksAt: ['servers'],
  cwe: 1357,
  *check({ servers, dependencies }) {
    for (const server of servers) {
      const isInstalled = (name: string): boolean =>
        lineage(server.folder).some((folder) => dependencies.get(folder)?.has(name));
      for (const { ecosystem, name, version, exact, source, word } of server.launch.packages) {
        const isOwn =
          source === 'prefers-installed' &&
          version === undefined &&
          (isInstalled(name) || PROVIDED_BY.some(([command, provider]) => command === name && isInstalled(provider)));
        if (exact || source === 'installed' || isOwn || /^\$?\{|^[$%]/.test(version ?? '')) continue;
        yield {
          at: word.node,
          part: word.text,
          server,
          subject: name,
          variant: version ?? '',
          message: `Server ${quote(server.name)} runs ${quote(name)} without an exact version, so whatever is published next runs unreviewed.`,
          remedy: `Pin it to ${PINS[ecosystem]}.`,
        };
      }
    }
  },
});
