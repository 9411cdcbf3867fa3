import { describe } from "vitest";
import { underStrictPolicy } from "./under-strict-policy.js";

describe("the webgpu engine, under a strict Content-Security-Policy", () => underStrictPolicy("webgpu"));
