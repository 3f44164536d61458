// What index.js uses of the module that wasm-bindgen writes.
export function run(name: string, texts: string[], settings: string, options: string): string;
export default function load(source: { module_or_path: unknown }): Promise<unknown>;
