/** Reads a JSON list of texts, and prints the prefilter's tokens of each on a line. */

import { text } from "node:stream/consumers";
import { tokensOf } from "../../../src/screen/prefilter/tokens.js";

const texts: string[] = JSON.parse(await text(process.stdin));
process.stdout.write(texts.map((each) => tokensOf(each).join(" ")).join("\n"));
