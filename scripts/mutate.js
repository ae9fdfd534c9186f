// Breaks the code behind SECURITY.md's promises in many small ways, and counts how many of them the tests notice.
// Usage: npm run mutate [-- AREA…]. Each area's survivors are listed in reports/mutation/AREA.html.
import { Stryker } from '@stryker-mutator/core';

const TARGET_PERCENT = 90;

/** What decides whether a capability is approved, when it runs, and how a change to it is judged. */
const CAPABILITY_POLICY = 'src/policy/{approvals,changes,timing}.ts';

/** A survivor is run against every test that reaches it, so each area has only its own tests, which keeps a run short. */
const AREAS = {
  gate: {
    mutate: ['src/engine/check/*.ts', 'src/engine/load/{repository,policy-submodules}.ts'],
    testFiles: [
      'test/engine/{check,load}/*.test.ts',
      'test/config/{configuration,organisation}.test.ts',
      'test/rules/{changed-server,stale-waiver}.test.ts',
    ],
  },
  capabilities: {
    mutate: [CAPABILITY_POLICY],
    testFiles: [
      'test/engine/check/gate-table.test.ts',
      'test/engine/edit/approve*.test.ts',
      'test/config/approvals.test.ts',
      'test/rules/{changed-server,unapproved-*}.test.ts',
    ],
  },
  configuration: {
    mutate: ['src/config/*.ts', 'src/engine/load/named-policy.ts'],
    testFiles: [
      'test/config/*.test.ts',
      'test/engine/load/*.test.ts',
      'test/engine/edit/approve.test.ts',
      'test/rules/{broad-oauth-scope,stale-waiver}.test.ts',
    ],
  },
  policy: {
    mutate: ['src/policy/*.ts', `!${CAPABILITY_POLICY}`],
    testFiles: [
      'test/policy/*.test.ts',
      'test/rules/{denied-server,denylist-evasion,ineffective-policy,unapproved-server,weak-policy}.test.ts',
    ],
  },
  masking: {
    mutate: ['src/secrets/mask/*.ts', 'src/engine/present/{masker,excerpt,diff}.ts'],
    testFiles: ['test/secrets/mask/*.test.ts', 'test/engine/present/*.test.ts', 'test/inventory/*.test.ts'],
  },
};

function mutate(area) {
  return new Stryker({
    ...AREAS[area],
    testRunner: 'vitest',
    vitest: { related: false },
    // A mutant in a module's constant can't be switched on for one test, so each would cost a fresh start of them all.
    ignoreStatic: true,
    disableTypeChecks: false,
    ignorePatterns: ['dist', 'bench'],
    // A later run tries only the mutants whose code or tests have changed. Delete reports/ to start afresh.
    incremental: true,
    incrementalFile: `reports/mutation/${area}.json`,
    timeoutMS: 10_000,
    reporters: ['progress-append-only', 'html'],
    htmlReporter: { fileName: `reports/mutation/${area}.html` },
  }).runMutationTest();
}

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(AREAS);
if (!chosen.every((area) => Object.hasOwn(AREAS, area))) {
  console.error(`Usage: npm run mutate [-- ${Object.keys(AREAS).join(' | ')}]`);
  process.exit(2);
}
const scores = [];
for (const area of chosen) {
  const mutants = await mutate(area);
  const countOf = (...statuses) => mutants.filter(({ status }) => statuses.includes(status)).length;
  const killed = countOf('Killed', 'Timeout');
  const tried = killed + countOf('Survived', 'NoCoverage');
  scores.push({ area, killed, tried, percent: Number(((100 * killed) / tried).toFixed(1)) });
}
console.table(scores);
process.exitCode = scores.every(({ percent }) => percent >= TARGET_PERCENT) ? 0 : 1;
