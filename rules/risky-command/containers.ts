import type { Assignment, Word } from '../../src/model/launch.js';
import { wideFolder } from './folders.js';
import type { Risk } from './risk.js';

const SOCKET = /((docker|podman|containerd)\.sock|docker_engine|^(\/var)?\/run\/?)$/;
const SOCKET_RISK = 'mounts the Docker socket, which amounts to root on the host';

function escape(word: Word, what: string, level: Risk['level'] = 'error'): Risk {
  return { word, level, what, remedy: 'Remove the option, or run the server on an isolated machine.' };
}

/** The host's side of a mount. A drive letter or a reference can hold a colon of its own. */
function mountSource({ name, value }: Assignment): string | undefined {
  if (name === '--mount') return /(?:^|,)(?:source|src)=([^,]*)/.exec(value.text)?.[1];
  if (name !== '-v' && name !== '--volume') return undefined;
  return /^((?:[a-z]:(?=[\\/])|\$?\{[^}]{0,200}\}|\$env:)?[^:]*):/i.exec(value.text)?.[1];
}

/** What one option of `docker run` gives away. */
export function containerRisk(option: Assignment): Risk | undefined {
  const { name, value } = option;
  const flag = { ...value, text: name };
  if (name === '--privileged' && value.text !== 'false') return escape(flag, 'runs a privileged container');
  if (name === '--use-api-socket') return escape(flag, SOCKET_RISK);
  if (name === '--cap-add' && /(^|,)(CAP_)?(ALL|SYS_ADMIN)(,|$)/i.test(value.text)) {
    return escape(value, 'gives its container administrative capabilities');
  }
  if (name === '--pid' && value.text === 'host') {
    return escape(value, "shares the host's processes with its container", 'warning');
  }
  const source = mountSource(option) ?? '';
  return SOCKET.test(source) ? escape(value, SOCKET_RISK) : wideFolder(value, source);
}
