export const DIALOG_STYLE = `
:host { all: initial; color-scheme: light dark; }
dialog {
  --line: light-dark(#d9dbe3, #3a3d4d);
  --muted: light-dark(#565a6b, #a9adc1);
  --well: light-dark(#f4f5f8, #272935);
  --accent: var(--umbra-accent, light-dark(#4b3fd1, #b0a8ff));
  box-sizing: border-box; width: min(30rem, 100vw - 24px); max-width: none; max-height: calc(100dvh - 24px);
  padding: 0; border: 1px solid var(--line); border-radius: 14px; box-shadow: 0 20px 60px #0005;
  background: light-dark(#fff, #1c1e27); color: light-dark(#191b24, #eceef6);
  font: 14px/1.5 system-ui, sans-serif; overflow-wrap: anywhere;
}
dialog[open] { display: flex; flex-direction: column; }
dialog::backdrop { background: #0b0c12a0; }
.body { padding: 20px 20px 4px; overflow-y: auto; }
h2 { margin: 0 0 6px; font-size: 17px; }
h3 { margin: 16px 0 6px; font-size: 12px; color: var(--muted); text-transform: uppercase; letter-spacing: .04em; }
p, dl, dd, ul, blockquote { margin: 0; }
dl { display: grid; grid-template-columns: fit-content(35%) 1fr; gap: 6px 12px; padding: 10px 12px; border-radius: 8px; background: var(--well); }
dt, .from, .note { color: var(--muted); }
dd { min-width: 0; }
.value { display: block; white-space: pre-wrap; font: 13px/21px ui-monospace, monospace; }
.from { display: block; font-size: 12px; }
.note { margin-top: 12px; }
ul { padding: 0; list-style: none; display: grid; gap: 8px; }
blockquote { padding-left: 10px; border-left: 3px solid light-dark(#c77700, #f0b35c); white-space: pre-wrap; }
.buttons { display: flex; flex-wrap: wrap; justify-content: end; gap: 8px; padding: 16px 20px; }
button { min-height: 40px; padding: 0 16px; border: 1px solid var(--line); border-radius: 8px; background: none; color: inherit; font: inherit; font-weight: 600; cursor: pointer; }
.always { display: flex; flex-wrap: wrap; gap: 8px; margin: 8px 0 4px; }
.always button { min-height: 34px; padding: 0 12px; font-weight: 500; }
button[autofocus] { border-color: transparent; background: var(--accent); color: light-dark(#fff, #17142e); }
button:disabled { opacity: .5; cursor: default; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
.body:focus-visible { outline-offset: -4px; border-radius: 14px; }
`;
