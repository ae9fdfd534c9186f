/** For work that starts before it is needed. Its failure is reported when it is waited for, if it ever is. */
export function started<Result>(work: Promise<Result>): Promise<Result> {
  work.catch(() => undefined);
  return work;
}
