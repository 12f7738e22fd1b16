// A cure for every page that is ours: a live class's, `play`'s, and those that have the starter.

/** anywidget shows nothing without this, and an iPad that stopped at iPadOS 16 lacks it. */
export function supplyAbortSignalAny() {
  AbortSignal.any ??= (signals) => {
    const first = new AbortController();
    for (const signal of signals) {
      if (signal.aborted) first.abort(signal.reason);
      signal.addEventListener("abort", () => first.abort(signal.reason), { signal: first.signal });
    }
    return first.signal;
  };
}
