/** The text that a value spells in either base64 alphabet, if it is printable ASCII. */
export function decodeBase64(value: string): string | undefined {
  if (/[^\w+/=-]/.test(value)) return undefined;
  const decoded = Buffer.from(value, 'base64').toString('latin1');
  const isPrintable = !/[^\t\n\r -~]/.test(decoded);
  return decoded && isPrintable ? decoded : undefined;
}
