/** Loaded before a test's server, so that every battle has the same dice and a test's outcome is not luck. */
import crypto from "node:crypto";
import { syncBuiltinESMExports } from "node:module";

crypto.randomBytes = (size) => Buffer.alloc(size, 1);
syncBuiltinESMExports();
