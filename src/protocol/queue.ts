export interface Queue {
  <T>(work: () => T | Promise<T>): Promise<T>;
  /** How many jobs are running or waiting. */
  size: number;
}

/** Runs jobs one at a time, in the order given, whether or not they succeed. */
export function createQueue(): Queue {
  let last: Promise<void> = Promise.resolve();
  const done = (): void => {
    queue.size--;
  };
  const queue = <T>(work: () => T | Promise<T>): Promise<T> => {
    queue.size++;
    const outcome = last.then(work);
    last = outcome.then(done, done);
    return outcome;
  };
  queue.size = 0;
  return queue;
}
