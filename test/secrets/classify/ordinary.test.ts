import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isOrdinary } from '../../../src/secrets/classify/ordinary.js';
import { isFromName } from '../../../src/secrets/classify/purpose.js';
import { slotsIn } from '../../../src/secrets/locate/find-slots.js';

const WORDS = `curl mysql sqlplus echo base64 chpasswd secret token Bearer Basic IDENTIFIED BY ConvertTo-SecureString
  -p -u -H -su --user --proxy-user --header --value app plain db.test 5432 https://wiki.test tcp(db)`.split(/\s+/);
const MARKS = [' ', ' ', ' ', ' ', ' | ', ':', ': ', '=', '/', '@', '@//', '"', "'", '\n', ',', '('];

describe('isOrdinary', () => {
  it.each([
    '@modelcontextprotocol/server-filesystem@2025.8.21',
    'https://api.githubcopilot.com/mcp/',
    'enabledMcpjsonServers',
    'Bash(gh pr view:*)',
    'python3 "${CLAUDE_PROJECT_DIR}/hooks/format.py"',
    'Bearer ${WIKI_TOKEN}',
  ])('spares %s the search', (text) => expect(isOrdinary(text)).toBe(true));

  it('never spares a text that gives a value to a name', () => {
    const pieces = fc.array(fc.tuple(fc.constantFrom(...WORDS), fc.constantFrom(...MARKS)), { maxLength: 5 });
    fc.assert(
      fc.property(pieces, (parts) => {
        const text = `${parts.flat().join('')}plain`;
        return !isOrdinary(text) || slotsIn(text).every(({ expectation }) => expectation && !isFromName(expectation));
      }),
      { numRuns: 30_000, seed: 1 },
    );
  });
});
