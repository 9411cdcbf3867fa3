import { config } from "zod";

// Otherwise zod tries `new Function`, which a strict Content-Security-Policy reports as a violation.
config({ jitless: true });
