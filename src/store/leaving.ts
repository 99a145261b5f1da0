// A browser breaks a page's open requests a moment before the page goes, and the run would take that
// for a failure: log it, and act on it. Nothing says whether the page will really go, since the person
// may stay or a link may be a download. So a failure only waits, and counts if the page is still there.

/** The next page may be slow to come, and some browsers break requests only when it does. */
const LEAVING_TAKES_MS = 60_000;
const GONE_WITHIN_MS = 5000;

let leftAt = -Infinity;

addEventListener('beforeunload', () => (leftAt = performance.now()));

/** To be awaited before a failure is believed. It never resolves on a page that is closing. */
export async function pageStays(): Promise<void> {
  if (performance.now() - leftAt < LEAVING_TAKES_MS)
    await new Promise((resolve) => setTimeout(resolve, GONE_WITHIN_MS));
}

/** Passes the outcome on, and a failure only once the page is known to stay. */
export async function unlessLeaving<Outcome>(
  work: Promise<Outcome>,
  hasFailed: (outcome: Outcome) => boolean,
): Promise<Outcome> {
  const outcome = await work;
  if (hasFailed(outcome)) await pageStays();
  return outcome;
}
