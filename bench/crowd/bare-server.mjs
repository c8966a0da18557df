// Holds streams open, and writes a posted event to them all.
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";

const streams = new Set();
const server = createServer(async (request, response) => {
  if (request.method === "GET") {
    response.writeHead(200, { "content-type": "text/event-stream" }).write(":\n\n");
    streams.add(response);
    return;
  }
  const event = await buffer(request);
  for (const stream of streams) stream.write(event);
  response.end();
});
server.listen(0, "127.0.0.1", () => {
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`http://127.0.0.1:${port}`);
});
