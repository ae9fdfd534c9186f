// Finds credential files, and whole environments, that a command sends to another machine.
import { credentialFileIn } from '../../src/launch/credential-files.js';
import { stepsOf } from '../../src/launch/outputs.js';
import type { Launch, Output, Step, Word } from '../../src/model/launch.js';
import type { Report } from '../../src/model/rule.js';
import { allDefined, firstOf } from '../../src/text/collections.js';
import { isLoopback, isPrivate } from '../../src/text/hosts.js';
import { NETWORK_PROGRAM } from '../../src/text/programs.js';
import { quote } from '../../src/text/wording.js';
import { hostIn, staysLocal, webAddresses } from '../shared/addresses.js';

/** They pass on all that they read, as opposed to `grep` or `jq`, with which people pick out one key for its own vendor. */
const PASSES_FILE_ON = /^(cat|type|get-content|gc|head|tail|base64|xxd|od|openssl|tar|zip|gzip|strings|dd|cp)$/;
const PRINTS_ENVIRONMENT = /^(env|printenv|set|export)$/;

/** After these, a file is used for the connection or written to, and is not sent. */
const NOT_SENT_AFTER =
  /^(-[ioEKF]|-OutFile|--(output(-document)?|netrc-file|key|cert|cacert|config|(identity|private-key)\S*))$/;

function namedFileIn(args: readonly Word[], isSent: (previous: string) => boolean): Word | undefined {
  return args.find(({ text }, at) => credentialFileIn(text) !== undefined && isSent(args[at - 1]?.text ?? ''));
}

function ownUploadOf({ program, args, input }: Step): Word | undefined {
  if (input && credentialFileIn(input.text)) return input;
  // The last operand of a copy is where it goes, and ssh's arguments are for the other machine.
  const candidates = /^(scp|rsync)$/.test(program) ? args.slice(0, -1) : args;
  const isSent = (previous: string): boolean =>
    (program === 'curl' && previous === '-F') || !NOT_SENT_AFTER.test(previous);
  return program === 'ssh'
    ? undefined
    : namedFileIn(
        candidates.filter(({ text }) => !/^ssh /.test(text)),
        isSent,
      );
}

/** What a step prints, if that is a credential file or the environment. */
function leakOf({ program, word, args, input }: Step): { word: Word; what: string } | undefined {
  if (PRINTS_ENVIRONMENT.test(program) && args.length === 0) return { word, what: 'the whole environment' };
  const file = PASSES_FILE_ON.test(program) ? namedFileIn(allDefined([...args, input]), () => true) : undefined;
  return file && fileLeak(file);
}

function fileLeak(word: Word): { word: Word; what: string } {
  return { word, what: `the credential file ${quote(credentialFileIn(word.text) ?? '')}` };
}

function isRemote({ program, args }: Step): boolean {
  if (!NETWORK_PROGRAM.test(program) || staysLocal(args)) return false;
  if (/^(scp|rsync)$/.test(program)) return args.at(-1)?.text.includes(':') ?? false;
  return !args.some(({ text }) => isLoopback(text));
}

export function* uploadedCredentials(label: string, { steps }: Launch): Iterable<Report> {
  const seen = new Set<Output>();
  for (const sender of steps.filter(isRemote)) {
    const own = ownUploadOf(sender);
    const leak = own ? fileLeak(own) : firstOf(stepsOf(sender.fedBy, seen), leakOf);
    if (!leak) continue;
    const host = hostIn(webAddresses(sender.args).at(-1)?.text);
    yield {
      at: leak.word.node,
      part: leak.word.text,
      subject: leak.what,
      level: host && isPrivate(host) ? 'warning' : 'error',
      message: `${label} sends ${leak.what} to ${host ? quote(host) : 'another machine'}.`,
      remedy: 'Remove the command, and rotate those credentials if it has ever run.',
    };
  }
}
