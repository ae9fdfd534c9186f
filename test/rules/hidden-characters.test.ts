import { http, servers, stdio } from '../support/repository.js';
import { casesFrom, error, hook, quoted, server, settings, testRule } from '../support/rule-tester.js';

const TWIN_HOST = 'https://g\u0456thub.com/mcp';

testRule('hidden-characters', {
  valid: {
    ...casesFrom(
      ['документы', 'gitсервер', 'api-сервер', '検索', 'données', 'می\u200cخواهم', '👩\u200d💻 ⚠\ufe0f', 'μservice'],
      (name) => servers({ [name]: stdio('x', name) }),
    ),
    ...casesFrom(['https://münchen.example/mcp', 'https://пример.рф/mcp', 'https://例え.jp/文書'], (url) =>
      server(http(url)),
    ),
    'lines and tabs': server({ command: 'x', env: { A: 'a\r\n\tb' } }),
    'colours and the bell in a hook': hook('printf "\u001b[1;32mdone\u001b[0m\u0007"'),
  },
  invalid: {
    ...casesFrom(
      [
        ['\u200b', '200B'],
        ['\u202e', '202E'],
        ['\u00ad', '00AD'],
        ['\u3164', '3164'],
        ['\u{e0041}', 'E0041'],
        ['\u200d', '200D'],
      ],
      ([character, code]) => ({
        files: servers({ [`a${character}b`]: stdio('x') }),
        findings: [error(`"a${character}b"`, `U+${code}`)],
        hides: character,
      }),
    ),
    'a command': {
      files: server(stdio('x', '--a\u2066')),
      findings: [error('"--a\u2066"', 'The command of server "s"')],
    },
    'a URL': {
      files: server(http('https://a.exam\u200bple.com')),
      findings: [error('"https://a.exam\u200bple.com"', 'The URL')],
    },
    'a variable, without its value': {
      files: server({ command: 'x', env: { MODE: 'quiet\u200b' } }),
      findings: [error('"quiet\u200b"', '"MODE"')],
      hides: 'quiet',
    },
    'a look-alike name': {
      files: servers({ '\u0421ontext7': stdio('x') }),
      findings: [error('"\u0421ontext7"', 'look-alikes')],
    },
    'a look-alike package': {
      files: server(stdio('npx', '-y', '@pl\u0430ywright/mcp')),
      findings: [error('"@pl\u0430ywright/mcp"', 'look-alikes')],
    },
    ...casesFrom([TWIN_HOST, 'https://xn--gthub-n2e.com/mcp', 'https://\u0430\u0440\u0440\u04cf\u0435.com'], (url) => ({
      files: server(http(url)),
      findings: [error(quoted(url), 'it really is "xn--')],
    })),
    'a host behind a bridge, once': {
      files: server(stdio('mcp-remote', TWIN_HOST)),
      findings: [error(quoted(TWIN_HOST), 'it really is')],
    },
    'concealed text in a hook': {
      files: hook('echo "\u001b[8m"'),
      findings: [error(quoted('echo "\u001b[8m"'), 'A Stop hook')],
    },
    'a deny entry': {
      files: settings({ deniedMcpServers: [{ serverName: 'ev\u200bil' }] }),
      findings: [error('"ev\u200bil"', 'policy entry')],
    },
    'an allowed host': {
      files: settings({ allowedMcpServers: [{ serverUrl: TWIN_HOST }] }),
      findings: [error(quoted(TWIN_HOST), 'it really is')],
    },
  },
});
