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

/** As in `NAME@${VERSION}`, which may well be exact. */
const VARIABLE_VERSION = /^\$?\{|^[$%]/;

function runsInstalledCopy({ name, version, source }: Package, isInstalled: (name: string) => boolean): boolean {
  if (source === 'installed') return true;
  if (source !== 'prefers-installed' || version !== undefined) return false;
  return isInstalled(name) || PROVIDED_BY.some(([command, provider]) => command === name && isInstalled(provider));
}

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
      for (const launched of server.launch.packages) {
        const { ecosystem, name, version = '', exact, word } = launched;
        if (exact || runsInstalledCopy(launched, isInstalled) || VARIABLE_VERSION.test(version)) continue;
        yield {
          at: word.node,
          part: word.text,
          server,
          subject: name,
          variant: version,
          message: `Server ${quote(server.name)} runs ${quote(name)} without an exact version, so whatever is published next runs unreviewed.`,
          remedy: `Pin it to ${PINS[ecosystem]}.`,
        };
      }
    }
  },
});
