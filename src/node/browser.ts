import { spawn } from "node:child_process";
import { pathToFileURL } from "node:url";

/** An opener that is still running after this long is the browser itself. */
const MILLISECONDS_TO_FAIL = 1500;

/** None of these reads its argument as a shell would. */
function opener(): [program: string, ...words: string[]] {
  if (process.env.BROWSER) return [process.env.BROWSER];
  if (process.platform === "darwin") return ["open"];
  return process.platform === "win32" ? ["rundll32", "url.dll,FileProtocolHandler"] : ["xdg-open"];
}

/** Opens a page in the user's browser. Gives false if that could not be done. */
export function openInBrowser(file: string): Promise<boolean> {
  const [program, ...words] = opener();
  return new Promise((resolve) => {
    const child = spawn(program, [...words, pathToFileURL(file).href], { stdio: "ignore", detached: true });
    const timer = setTimeout(() => end(true), MILLISECONDS_TO_FAIL);
    const end = (isOpen: boolean): void => {
      clearTimeout(timer);
      child.unref();
      resolve(isOpen);
    };
    child.on("error", () => end(false)).on("exit", (status) => end(status === 0));
  });
}
