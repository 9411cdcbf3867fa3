/** Yields each value that `work` reports, then its result. `report` waits for the reader, and rejects once that has left. */
export async function* withProgress<T>(work: (report: (value: T) => Promise<void>) => Promise<T>): AsyncGenerator<T> {
  const { readable, writable } = new TransformStream<T, T>();
  const writer = writable.getWriter();
  const result = work((value) => writer.write(value));
  result.finally(() => writer.close()).catch(() => {});
  const reader = readable.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    await reader.cancel(new Error("The call was stopped."));
  }
  yield await result;
}
