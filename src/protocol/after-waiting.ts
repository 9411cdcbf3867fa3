/**
 * Calls `giveUp` after this thread has been free for about `seconds`, unless the returned function is
 * called first. It counts ticks, not time, so a busy thread or a sleeping laptop is not taken for silence.
 */
export function afterWaiting(seconds: number, giveUp: () => void): () => void {
  let ticksLeft = seconds;
  const timer = setInterval(() => {
    if (--ticksLeft > 0) return;
    clearInterval(timer);
    giveUp();
  }, 1000);
  return () => clearInterval(timer);
}
