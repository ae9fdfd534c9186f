/** Whether a variable, header, flag or parameter of this name holds a credential. */
export function isSecretName(name: string): boolean {
  return /(token|secret|password|key|authorization)$/i.test(name);
}
