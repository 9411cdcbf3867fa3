const names = (list: string) => new Set(list.split(" "));

export const BLOCK_ELEMENTS = names(
  "address article aside blockquote body caption center dd details dialog div dl dt fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 head header hr html iframe legend li main menu nav noscript ol p pre script section select style summary svg table tbody template textarea tfoot thead title tr ul",
);
/** These start a new line of the same block. */
export const LINE_ELEMENTS = names("br td th button option label input");
export const VOID_ELEMENTS = names("area base br col embed hr img input link meta param source track wbr");
export const CONTROL_ELEMENTS = names("a button option summary");
export const CODE_ELEMENTS = names("script style");
export const UNSHOWN_ELEMENTS = names("template noscript iframe noembed noframes desc");
/** An open one is closed by the next of its kind. */
export const SELF_ENDING_ELEMENTS = names("p li dd dt tr td th option a");

export const LINK_ATTRIBUTES = names("href src action formaction poster");
/** Written for people. Any other attribute counts only if it reads as a sentence. */
export const TEXT_ATTRIBUTES = names("alt title placeholder label value aria-label aria-description aria-valuetext");

const OPENS_WITH_MARKUP =
  /^\s*(?:<\?xml[^<>]{0,200}>\s*)?<(?:!doctype html|!--|(?:html|head|body|div|p|h[1-6]|table|ul|ol|section|article|main|span|a|form|nav|header|meta|title|style|script|img|svg|center|b)[\s/>])/i;
const CLOSING_TAG = /<\/(?:html|body|div|p|h[1-6]|td|li|section|article|span|a|form|title|style|script|b)>/i;

/** Text that merely mentions a tag is not a document. */
export function looksLikeHtml(text: string): boolean {
  return OPENS_WITH_MARKUP.test(text) && (CLOSING_TAG.test(text) || /^\s*<(?:!doctype|html)/i.test(text));
}
