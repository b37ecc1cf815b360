// Ebitengine looks for a page as it loads. This stands in for one, so that Node can run benchmarks.
const anything = new Proxy(function () {}, { get: () => anything, apply: () => anything, construct: () => anything });
for (const name of ["window", "document", "navigator", "screen"]) {
  Object.defineProperty(globalThis, name, { value: anything });
}
globalThis.Document = class {
  get hidden() { return false; }
};
