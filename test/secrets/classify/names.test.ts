import { describe, expect, it } from 'vitest';
import { isSecretName } from '../../../src/secrets/classify/names.js';

describe('isSecretName', () => {
  it.each([
    'GITHUB_TOKEN',
    'PGPASSWORD',
    'apiKey',
    '--access-token',
    'X-Wiki-Key',
    'Authorization',
    'SECRET_KEY_BASE',
    'IMAP_AUTHCODE',
    'SUPABASE_SERVICE_ROLE',
  ])('accepts %s', (name) => expect(isSecretName(name)).toBe(true));

  it.each(['MAX_TOKENS', 'TOKEN_URL', 'AUTH_MODE', 'PUBLIC_KEY', 'PATH', 'author', 'bearer_token_env_var', 'SESSION'])(
    'rejects %s',
    (name) => expect(isSecretName(name)).toBe(false),
  );
});
