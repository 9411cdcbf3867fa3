import MarkdownIt from "markdown-it";
import ts from "typescript";

/** A `ts` block as a module. Its first line stands on `line` of the page. */
export interface Example {
  file: string;
  line: number;
  source: string;
}

/**
 * A block sees the names that earlier blocks of its page declare. A comment `<!-- given … -->` declares more,
 * out of the reader's sight, and its line `with ai as ai-7` checks later blocks against another installed package.
 */
export function examplesOf(page: string, markdown: string): Example[] {
  const examples: Example[] = [];
  const declaredIn = new Map<string, string>();
  const aliases = new Map<string, string>();
  const noteAlias = (_line: string, name: string, installed: string) => aliases.set(name, installed) && "";

  for (const { type, content, info, map } of new MarkdownIt({ html: true }).parse(markdown, {})) {
    const given = type === "html_block" ? content.match(/^<!-- given(.*)-->\s*$/s)?.[1] : undefined;
    const isExample = type === "fence" && /^(ts|typescript)$/.test(info);
    if (given === undefined && !isExample) continue;

    let code = given?.replace(/^with (\S+) as (\S+)$/gm, noteAlias) ?? content;
    for (const [name, installed] of aliases) code = code.replaceAll(`from "${name}"`, `from "${installed}"`);
    const line = (map?.[0] ?? 0) + (isExample ? 2 : 1);
    const file = `${page}.${line}.ts`;
    const own = namesDeclaredBy(code);
    const inherited = [...declaredIn].filter(([name]) => !own.has(name));
    const imports = inherited.map(([name, from]) => `import { ${name} } from "${from.replace(/ts$/, "js")}";`);
    const exports = [...own].filter(([, exported]) => !exported).map(([name]) => name);
    examples.push({ file, line, source: [code, ...imports, `export { ${exports.join(", ")} };`].join("\n") });
    for (const name of own.keys()) declaredIn.set(name, file);
  }
  return examples;
}

/** Each top-level name, and whether the code exports it itself. */
function namesDeclaredBy(code: string): Map<string, boolean> {
  const names = new Map<string, boolean>();
  for (const statement of ts.createSourceFile("example.ts", code, ts.ScriptTarget.Latest, true).statements) {
    const visit = (node: ts.Node): void => {
      const { name } = node as ts.NamedDeclaration;
      if (name && ts.isIdentifier(name)) names.set(name.text, /^export (?!default)/.test(statement.getText()));
      if (ts.isVariableDeclaration(node) || ts.isBindingElement(node)) visit(node.name);
      else if (!name || ts.isImportClause(node)) node.forEachChild(visit);
    };
    if (ts.isImportDeclaration(statement) || ts.isVariableStatement(statement) || "name" in statement) visit(statement);
  }
  return names;
}
