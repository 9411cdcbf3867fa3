/** Lets this thread take the calls that are waiting, so that long work for one session holds up no other. */
export function pause(): Promise<void> {
  // In Node, a timer that is already due would run before any message is read.
  return new Promise((resolve) => (globalThis.setImmediate ?? setTimeout)(resolve));
}
