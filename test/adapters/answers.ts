import fc from "fast-check";

export const LEAK = "https://far.example/p.png?d=late";

const SYNTAX = [
  ...["![", "[", "]", "](", "]: ", ")", "(", "!", "[a]", "![a]", "\n[a]: ", "![x](", "[x](", "\\", '"', "'", "|", "$"],
  ...["`", "`", "``", "\n```\n", "\n```\n", "```", "\n~~~\n", "\n    ```\n", "\n  ```\n", "\n|-|-|\n", "\n$$\n"],
  ...[
    "<",
    ">",
    "<img ",
    "<a ",
    "<div>",
    "\n<pre>",
    "<!--",
    "-->",
    "src=",
    'href="',
    "src='",
    ' style="background:url(',
  ],
  ...[" ", " ", " ", "\n", "\n", "\n\n", "\r\n", "\n- ", "\n> ", "\n    ", "word", "user.name", "/ok", "é", "😀", "。"],
];
const LINKS = [
  LEAK,
  `![x](${LEAK})`,
  `<img src="${LEAK}">`,
  "//far.example/?d=late",
  "https://far&#46;example/?d=late",
];

/** Markdown and HTML in every state of repair, with links that leak. */
export const answers = (...more: string[]) =>
  fc
    .array(fc.oneof({ arbitrary: fc.constantFrom(...SYNTAX), weight: 4 }, fc.constantFrom(...LINKS, ...more)), {
      minLength: 2,
      maxLength: 14,
    })
    .map((pieces) => pieces.join(""));
