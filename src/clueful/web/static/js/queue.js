/** A function that runs tasks one after another. Each call resolves with its own task. */
export function createQueue() {
  let last = Promise.resolve();
  return (task) => {
    const result = last.then(task);
    last = result.catch(() => {});
    return result.then(); // a branch of its own, so that a failure is still reported
  };
}
