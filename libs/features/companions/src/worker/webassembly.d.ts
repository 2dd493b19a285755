// TypeScript declares these only together with a browser's globals.
declare namespace WebAssembly {
  type Imports = Record<string, Record<string, unknown>>;

  const Module: new (bytes: Uint8Array) => object;
  const Instance: new (module: object, imports: Imports) => { exports: object };

  class Memory {
    constructor(pages: { initial: number; maximum: number });
    grow(pages: number): number;
  }
}
