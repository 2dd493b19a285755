// Imported before the SDK makes its schemas. Compiling a parser for each slows the start, and a
// server that sees a few messages a minute never earns that back.
import { config } from 'zod/v4/core';

config({ jitless: true });
