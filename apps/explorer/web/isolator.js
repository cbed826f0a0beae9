// A worker from a data: address has the content security policy of whoever starts it. The served
// page's policy lets it reach the server, so this worker, which is served with a policy that lets
// it reach nothing, does the starting.

addEventListener("message", ({ data, ports }) => {
  new Worker(data, { type: "module" }).postMessage(null, [...ports]);
});
