/** A timer that keeps no Node process alive. Returns a function that cancels it. */
export function startTimer(run: () => void, ms: number): () => void {
  const timer: { unref?(): unknown } & ReturnType<typeof setTimeout> = setTimeout(run, ms);
  timer.unref?.();
  return () => clearTimeout(timer);
}
