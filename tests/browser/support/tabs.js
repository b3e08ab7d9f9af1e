/** A tab behind another gets one frame a second, so whatever waits for frames there crawls. */
export async function bringToFront(pageOrFrame) {
  const isOneOfSeveralTabs = pageOrFrame.context?.().pages().length > 1;
  if (isOneOfSeveralTabs) await pageOrFrame.bringToFront();
}
