/**
 * A form's fields hide its properties: `<input name="childNodes">` would make a whole form unreadable.
 * So the tree is read through the prototypes.
 */
export function read<Key extends keyof Element>(node: Node, key: Key): Element[Key] {
  return Reflect.get(Object.getPrototypeOf(node), key, node);
}

export function attributeOf(element: Element, name: string): string | null {
  return Element.prototype.getAttribute.call(element, name);
}

/** Through slots and shadow roots, as a click bubbles. */
export function parentOf(element: Element): Element | null {
  const host = (read(element, "parentNode") as ShadowRoot | null)?.host;
  return read(element, "assignedSlot") ?? read(element, "parentElement") ?? host ?? null;
}

/** As they are drawn: a shadow root's, a slot's, or those of a frame of the same origin. */
export function childrenOf(element: Element): Node[] {
  const tag = read(element, "localName");
  if (tag === "iframe" || tag === "frame") {
    const body = (element as HTMLIFrameElement).contentDocument?.body;
    return body ? [body] : [];
  }
  const assigned = tag === "slot" ? (element as HTMLSlotElement).assignedNodes() : [];
  return assigned.length > 0 ? assigned : [...read(read(element, "shadowRoot") ?? element, "childNodes")];
}

const CONTROL_TAGS = /^(button|input|select|textarea|summary)$/;
const CONTROL_ROLES = /^(button|link|checkbox|radio|switch|tab|option|menuitem\w*|textbox|searchbox|combobox)$/;

export function isControl(element: Element): boolean {
  const tag = read(element, "localName");
  if (tag === "a" || tag === "area") return attributeOf(element, "href") !== null;
  const editable = attributeOf(element, "contenteditable");
  return (
    CONTROL_TAGS.test(tag) ||
    CONTROL_ROLES.test(attributeOf(element, "role") ?? "") ||
    (editable !== null && editable !== "false")
  );
}
