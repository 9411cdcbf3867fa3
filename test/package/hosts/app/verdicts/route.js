import { createGuard } from "umbra-guard";
import { play } from "../../scenario.js";

export async function GET() {
  return Response.json(await play(await createGuard()));
}
