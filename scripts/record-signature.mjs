// Playing the signature's games takes a cold engine a second or more, so the build does it once for every command.
import { writeFileSync } from "node:fs";
import { playSignature, RECORDED_SIGNATURE } from "../dist/src/harness/signature.js";

writeFileSync(RECORDED_SIGNATURE, playSignature());
