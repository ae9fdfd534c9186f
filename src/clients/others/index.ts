import type { ClientDescription } from '../description.js';
import { amazonQ } from './amazon-q.js';
import { claudeDesktop } from './claude-desktop.js';
import { cline } from './cline.js';
import { codex } from './codex.js';
import { copilot, copilotPolicy } from './copilot.js';
import { cursor } from './cursor.js';
import { gemini } from './gemini.js';
import { kiro } from './kiro.js';
import { opencode } from './opencode.js';
import { roo } from './roo.js';
import { devContainer, vscode, vscodeSettings } from './vscode.js';
import { windsurf } from './windsurf.js';
import { zed } from './zed.js';

/** A named file that is recognised by its content goes to the first client whose servers it holds. */
export const OTHER_CLIENTS: readonly ClientDescription[] = [
  vscode,
  vscodeSettings,
  devContainer,
  copilot,
  copilotPolicy,
  cursor,
  gemini,
  codex,
  opencode,
  roo,
  cline,
  kiro,
  amazonQ,
  windsurf,
  zed,
  claudeDesktop,
];
