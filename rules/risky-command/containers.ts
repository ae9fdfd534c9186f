import type { Assignment, Word } from '../../src/model/launch.js';
import { wideFolder } from './folders.js';
import type { Risk } from './risk.js';

const SOCKET = /((docker|podman|containerd)\.sock|docker_engine|^(\/var)?\/run\/?)$/;
const SOCKET_RISK = 'mounts the Docker socket, which amounts to root on the host';

const ADMIN_CAPABILITY = /(^|,)(CAP_)?(ALL|SYS_ADMIN)(,|$)/i;

function escapeRisk(word: Word, what: string, level: Risk['level'] = 'error'): Risk {
  return { word, level, what, remedy: 'Remove the option, or run the server on an isolated machine.' };
}

/** As in `type=bind,source=/home,target=/data`. */
const MOUNT_SOURCE = /(?:^|,)(?:source|src)=(?<source>[^,]*)/;

/** As in `/home:/data`. A drive letter or a reference can hold a colon of its own. */
const VOLUME_SOURCE = /^(?<source>(?:[a-z]:(?=[\\/])|\$?\{[^}]{0,200}\}|\$env:)?[^:]*):/i;

/** The host's side of a mount. */
function mountSource({ name, value }: Assignment): string | undefined {
  if (name === '--mount') return MOUNT_SOURCE.exec(value.text)?.groups?.source;
  if (name === '-v' || name === '--volume') return VOLUME_SOURCE.exec(value.text)?.groups?.source;
  return undefined;
}

/** What one option of `docker run` gives away. */
export function containerRisk(option: Assignment): Risk | undefined {
  const { name, value } = option;
  const flag = { ...value, text: name };
  if (name === '--privileged' && value.text !== 'false') return escapeRisk(flag, 'runs a privileged container');
  if (name === '--use-api-socket') return escapeRisk(flag, SOCKET_RISK);
  if (name === '--cap-add' && ADMIN_CAPABILITY.test(value.text)) {
    return escapeRisk(value, 'gives its container administrative capabilities');
  }
  if (name === '--pid' && value.text === 'host') {
    return escapeRisk(value, "shares the host's processes with its container", 'warning');
  }
  const source = mountSource(option) ?? '';
  return SOCKET.test(source) ? escapeRisk(value, SOCKET_RISK) : wideFolder(value, source);
}
