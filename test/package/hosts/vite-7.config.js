// Before version 8, Vite's development server moves a library's script and not its files.
export default { optimizeDeps: { exclude: ["umbra-guard"] } };
