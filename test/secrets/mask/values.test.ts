import { describe, expect, it } from 'vitest';
import { descendantsOf, isText } from '../../../src/model/document.js';
import { redact } from '../../../src/secrets/mask/redactions.js';
import { Redactor } from '../../../src/secrets/mask/redactor.js';
import { args, env, frontMatter, json, parse, redacted, shell, type Source, textOf, url } from '../documents.js';
import { fakeHex, fakeOpaque, fakeToken } from '../fakes.js';

async function lastString(source: Source) {
  return [...descendantsOf((await parse(source)).root)].filter(isText).toSorted((a, b) => b.start - a.start)[0]!;
}

describe('exactly the part between « and » is hidden', () => {
  const longestHost = `${'sub.'.repeat(62)}examples.com`;

  it.each([
    env('A', '${A}/${B}:${C} ${D}'),
    env('A', '${A}«x»${B}'),
    env('A', '${A}«/x»${B}'),
    env('A', '«/»'),
    env('A', 'redis://localhost/«2»'),
    env('A', 'redis://cache:6379/«2»'),
    env('A', 'http://cache/«path»'),
    env('A', 'http://cache «and/more»'),
    env('A', '«notify://localhostile/path»'),
    env('A', '«notify://mylocalhost/path»'),
    env('A', '«news://plain/path»'),
    env('A', '«https://me.you2/word@example.com»'),
    env('A', '«https://a!b/path»'),
    env('A', '«see https://example.com/path»'),
    env('A', `https://${longestHost}/«path»`),
    env('A', `«https://a${longestHost}/path»`),
    env('A', '${A:-https://example.com}'),
    env('A', '${A:-https://example.com/«path»}'),
    env('A', 'https://«me»${AT}«:word»@example.com/«path»'),
    args('tool', '--auth=./config/auth.json'),
    args('tool', '--auth=«sesame»'),
    args('tool', '--auth', '«sesame»'),
    args('tool', '--password=«./config/auth.json»'),
    args('tool', '--login=./config/users.json'),
    args('tool', '--login=«sesame»'),
    args('tool', 'auth=«./config/auth.json»'),
    args('tool', '--header', '«two words»'),
    args('tool', 'git+ssh://git@example.com/a.git'),
    args('tool', 'git+ssh://«bob»@example.com/a.git'),
    args('tool', 'run ${PASSWORD:-«open»} ${REGION:-west}'),
    args('tool', `${fakeToken().slice(0, 4)}«${fakeToken().slice(4)}~rest»/sse`),
    args('tool', `ghp_«${fakeToken().slice(4)}-rest»`),
    args('tool', `ghp_«${fakeToken().slice(4)}.${fakeOpaque(5, 12).toLowerCase().replace(/\d/g, 'q')}»/sse`),
    args('tool', '--key=./config/key.pem'),
    args('tool', '--key=«sesame»'),
    url('https://example.com/a?«main»'),
    url('https://example.com/a#main'),
    shell(`node -e "word = 'plain'"`),
  ])('%j', async (source) => {
    expect(await redacted(source)).toBe(textOf(source).replace(/«[^»]*»/g, '****'));
  });

  it('in a text that did not parse', async () => {
    expect(await redacted(json('{\n"a": word"\n# a note\n"b": "two"\n'))).toBe('{\n"a": ****\n# ****\n"b": "****"\n');
  });

  it('in a Markdown body, with or without front matter', async () => {
    expect(await redacted({ syntax: 'front-matter', text: 'Some text\n' })).toBe('****\n');
    expect(await redacted(frontMatter('hooks: {}'))).toBe('---\nhooks: {}\n---\n');
  });
});

describe("a vendor's prefix", () => {
  it('is shown only where the hidden part begins', () => {
    expect(
      redact('one two', [
        { start: 0, end: 5 },
        { start: 4, end: 7, prefix: 'tw' },
      ]),
    ).toBe('****');
    expect(redact('one\ntwo', [{ start: 0, end: 7, prefix: 'on' }])).toBe('on****\n****');
  });
});

describe('a string', () => {
  const longest = 'word '.repeat(20_000);

  it('is hidden whole beyond 100,000 characters', async () => {
    expect(new Redactor().show(await lastString({ note: longest }))).toBe(longest);
    expect(new Redactor().show(await lastString({ note: `${longest}s` }))).toBe('****');
    expect(await redacted({ note: longest })).toContain(longest);
    expect(await redacted({ note: `${longest}s` })).toBe(textOf({ note: '****' }));
  });

  it('stays readable after any amount of ordinary or overlong text', async () => {
    const notes = [...Array<string>(6).fill(longest), `a=b ${longest.repeat(6)}`, 'tool --level=«high»'];
    expect(await redacted({ notes })).toContain('"tool --level=');
  });
});

describe('a message', () => {
  async function after(source: Source) {
    const redactor = new Redactor();
    redactor.secretsOf(await parse(source));
    return redactor;
  }

  it('keeps a known pin among other words', async () => {
    const commit = fakeHex(1, 40);
    const redactor = await after(args('uvx', `git+https://example.com/a.git@${commit}`));
    expect(redactor.text(`version ${commit} or ${fakeHex(2, 40)}`)).toBe(`version ${commit} or ****`);
  });

  it("hides a key's password in a name that was made from it", async () => {
    const password = 'Red!fox#92Hen&';
    expect((await after({ [password]: 1 })).text('Set RED_FOX_92_HEN or RED_FOX_92HEN.')).toBe(
      'Set RED_FOX_92_HEN or ****.',
    );
  });
});

describe('a value that an approval would store', () => {
  async function maskedIfOpaque(source: Source) {
    const node = await lastString(source);
    const redactor = new Redactor();
    redactor.secretsOf(node.document);
    return redactor.maskedIfOpaque(node.value, [node]);
  }

  it.each<[Source, string | undefined]>([
    [args('tool', 'serve'), undefined],
    [env('REGION', 'eu-west'), undefined],
    [url('https://example.com/mcp?team=red'), undefined],
    [args('uvx', `git+https://example.com/a.git@${fakeHex(1, 40)}`), undefined],
    [env('TENANT', fakeHex(2)), '****'],
    [url(`https://example.com/mcp?team=red&id=${fakeHex(3, 12)}`), 'https://example.com/mcp?team=****&id=****'],
  ])('%j is stored as %s', async (source, expected) => {
    expect(await maskedIfOpaque(source)).toBe(expected);
  });

  it('is masked if it holds a password that was found elsewhere, and plain if it is a known pin', async () => {
    const [password, commit] = ['sesame-sesame-77', fakeHex(1, 40)];
    const redactor = new Redactor();
    redactor.secretsOf(await parse(args('uvx', `git+https://example.com/a.git@${commit}`, '--password', password)));
    expect(redactor.maskedIfOpaque(`say ${password}`, [])).toBe('say ****');
    expect(redactor.maskedIfOpaque(commit, [])).toBeUndefined();
    expect(redactor.maskedIfOpaque(fakeOpaque(), [])).toBe('****');
  });
});
