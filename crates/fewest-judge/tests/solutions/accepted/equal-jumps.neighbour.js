import {
  endsMatch as same,
} from "./ends.js";
import path, { join as glue } from "node:path";
import * as os from "os";

const solve = (arr) => (arr.length === 1 ? 0 : same(arr) && path.join === glue && os.EOL ? 1 : -1);
export { solve as minJumps };
