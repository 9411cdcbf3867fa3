import { describe } from "vitest";
import { underStrictPolicy } from "./under-strict-policy.js";

describe("the cpu engine, under a strict Content-Security-Policy", () => underStrictPolicy("cpu"));
