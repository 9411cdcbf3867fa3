/** The parts of `chrome.runtime.MessageSender` that say who it is. */
interface Sender {
  id?: string;
  url?: string;
  origin?: string;
  tab?: object;
  frameId?: number;
}

/**
 * Whether a message or port comes from the extension's service worker or by one of its own pages. A content script
 * has the extension's id too, but the origin of its page. A page of ours that a site has framed can be clicked
 * through by that site, so it does not count either.
 */
export function isOwnPage(sender: Sender | undefined): boolean {
  const root = chrome.runtime.getURL("");
  return (
    sender?.id === chrome.runtime.id &&
    sender.url?.startsWith(root) === true &&
    (sender.origin === undefined || `${sender.origin}/` === root) &&
    !(sender.tab && sender.frameId !== 0)
  );
}
