import type { Document } from '../../model/document.js';
import { type ConfigFile, filesByDocument } from '../../model/file.js';
import type { Target } from '../../source/targets.js';
import { scopeOf } from '../../text/paths.js';
import type { Revision } from '../load/revision.js';
import type { Judgement } from './gate.js';
import type { Outcome } from './outcome.js';

export interface ScopedJudgement extends Judgement {
  /** Whether the file is among those that the user asked about. */
  inScope: (file: ConfigFile) => boolean;
}

/** What the reader should know about files that were passed over, or that had less effect than it may seem. */
function noticesAbout({ declarations, policies, notices }: Revision, isNamed: (path: string) => boolean): string[] {
  const isIgnored = declarations.hasIgnoredServers && isNamed('.mcp.json');
  const lendersWithLists = policies.lenders.filter(({ settings }) => settings.some(({ allow, deny }) => allow ?? deny));
  return [
    ...notices,
    ...(isIgnored ? ['.mcp.json is ignored by git and was not read; name it to scan it.'] : []),
    ...lendersWithLists.map(
      ({ folder }) =>
        `${folder}/ governs no project, so only its deny entries were applied; name it with --managed, or under "managed" in .mcpolint.json, for the rest.`,
    ),
  ];
}

/** Leaves out what lies outside the paths that were named. More was read, because it bears on those paths. */
export function limitedToNamedPaths(judgement: Judgement, head: Revision, target: Target): ScopedJudgement {
  const isNamed = scopeOf([...target.folders, ...target.files]);
  const inScope = ({ authority, origins, document }: ConfigFile): boolean =>
    authority === 'organisation' || origins.some(isNamed) || isNamed(document.path);
  const readers = filesByDocument(head.declarations.files);
  // A file that a change deletes has no reader at the head.
  const isShown = (document: Document): boolean => readers.get(document)?.some(inScope) ?? isNamed(document.path);

  function concernsNamedPath({ report: { at, alsoAbout, related = [] } }: Outcome): boolean {
    if (isShown(at.document) || (alsoAbout !== undefined && isNamed(alsoAbout))) return true;
    // A change to a named settings file can be what makes a server elsewhere fail.
    return judgement.base !== undefined && related.some((location) => isNamed(location.at.document.path));
  }

  return {
    ...judgement,
    inScope,
    outcomes: judgement.outcomes.filter(concernsNamedPath),
    waived: judgement.waived.filter(concernsNamedPath),
    notices: [...noticesAbout(head, isNamed), ...judgement.notices],
  };
}
