// TypeScript declares these only together with a browser's globals.
declare namespace WebAssembly {
  const Module: new (bytes: Uint8Array) => object;

  class Memory {
    constructor(pages: { initial: number; maximum: number });
    grow(pages: number): number;
  }
}
