// A thread that decodes one sheet and says whether it could. Its memory goes when it ends.
import { readFileSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import * as png from '@jsquash/png/decode.js';
import * as webp from '@jsquash/webp/decode.js';

// TypeScript declares this only together with a browser's globals.
declare const WebAssembly: { Module: new (bytes: Uint8Array) => object };

const { bytes, format } = workerData as { bytes: ArrayBuffer; format: 'png' | 'webp' };
const codec = { png, webp }[format];
const code = new WebAssembly.Module(readFileSync(new URL(`${format}.wasm`, import.meta.url)));

void codec.init(code).then(() =>
  codec.default(bytes).then(
    () => parentPort?.postMessage(true),
    () => parentPort?.postMessage(false),
  ),
);
