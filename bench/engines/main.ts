import { printRows, TABLE_HEAD } from "../speed/measure.js";
import { contest } from "./contest.js";

console.log(TABLE_HEAD);
printRows(await contest());
