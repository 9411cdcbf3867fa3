export { createTestGuard, type ScriptedVerdict, type TestGuard, type TestGuardScript } from "./create-test-guard.js";
