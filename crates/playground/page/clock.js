// The `web-time` crate asks for `performance.now()` through wasm-bindgen. These lines answer it, in
// place of the glue that wasm-bindgen's tool would write, so that the build needs nothing but Rust.

/** Objects cross as numbered handles, and one above the reserved numbers can stand for them all. */
const HANDLE = 1 << 20;

/** @type {[RegExp, () => number][]} */
const CLOCK = [
  [/^__wbg_now_/, () => performance.now()],
  [/^__wbg_(static_accessor|performance)_|_object_clone_ref$|_statics_end$/, () => HANDLE],
  [/_is_undefined_|_object_drop_ref$/, () => 0],
];

/** @param {WebAssembly.Module} module */
export function clockImports(module) {
  /** @type {Record<string, Record<string, () => number>>} */
  const imports = {};
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    const refuse = () => {
      throw new Error(`the module called ${name}, which has no glue`);
    };
    (imports[from] ??= {})[name] = CLOCK.find(([names]) => names.test(name))?.[1] ?? refuse;
  }
  return imports;
}
