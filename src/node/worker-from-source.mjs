// piscina can't load TypeScript, so from source it loads this instead of the built worker.
import { register } from "tsx/esm/api";

register();

export default (await import("./worker.ts")).default;
