import { serveGuard } from "umbra-guard/extension";

serveGuard();
