// A plain static host on loopback, for scripts/web --serve and the tests.
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

/** Serves `folder` at `path`, which ends with a slash. Port 0 is any free one. */
export async function serve(folder: string, port = 0, path = "/"): Promise<[Server, URL]> {
  const files = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => {
    if (request.url?.startsWith(path)) {
      request.url = request.url.slice(path.length - 1);
      files(request, response);
    } else {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return [server, new URL(`http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`)];
}
