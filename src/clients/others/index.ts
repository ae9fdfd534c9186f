import type { ClientDescription } from '../description.js';
import { amazonQ } from './amazon-q.js';
import { claudeDesktop } from './claude-desktop.js';
import { cline } from './cline.js';
import { codex, codexHooks } from './codex.js';
import { continueJson, continueYaml } from './continue.js';
import { copilot, copilotAgents, copilotHooks, copilotPolicy, copilotSettings } from './copilot.js';
import { cursor, cursorHooks, cursorSetup } from './cursor.js';
import { gemini, geminiAgents, geminiExtension } from './gemini.js';
import { kiro, kiroAgents, kiroHooks } from './kiro.js';
import { opencode } from './opencode.js';
import { roo } from './roo.js';
import { SECOND_HAND_CLIENTS } from './second-hand.js';
import { devContainer, visualStudio, vscode, vscodeSettings } from './vscode.js';
import { vscodeTasks, vscodeWorkspace } from './vscode-tasks.js';
import { devin, windsurf, windsurfHooks } from './windsurf.js';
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
  geminiExtension,
  kiroAgents,
  vscodeTasks,
  copilotHooks,
  copilotSettings,
  cursorHooks,
  cursorSetup,
  codexHooks,
  kiroHooks,
  windsurfHooks,
  vscodeWorkspace,
  visualStudio,
  copilotAgents,
  geminiAgents,
  devin,
  continueYaml,
  continueJson,
  ...SECOND_HAND_CLIENTS,
];
