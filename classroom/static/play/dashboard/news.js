// Asks the server what has changed on the board: as a stream of lines, or one answer at a time.

const PATIENCE_MS = 8000;
const FIRST_LINE_MS = 3000;
const WITHOUT_STREAMS_MS = 300_000;

let streamsFrom = 0;

// Yields each piece of news. It ends when the server does, and throws where the network fails.
export async function* newsSince(seen, signal) {
  if (performance.now() >= streamsFrom) {
    let hasBegun = false;
    try {
      for await (const news of ask(seen, signal, "application/x-ndjson", FIRST_LINE_MS)) {
        hasBegun = true;
        yield news;
      }
      return;
    } catch (error) {
      if (hasBegun || signal.aborted) throw error;
    }
    yield* ask(seen, signal, "application/json", PATIENCE_MS);
    // The server is there, so something on the way holds a stream back until its end.
    streamsFrom = performance.now() + WITHOUT_STREAMS_MS;
  } else {
    yield* ask(seen, signal, "application/json", PATIENCE_MS);
  }
}

async function* ask(seen, signal, type, patience) {
  const request = new AbortController();
  const stop = () => request.abort();
  signal.addEventListener("abort", stop);
  let timer = setTimeout(stop, patience);
  const language = document.documentElement.lang;
  const headers = { "Kortlek-Seen": seen, "HX-Request": "true", Accept: type, "Accept-Language": language };
  try {
    const answer = await fetch(location.pathname, { headers, signal: request.signal, cache: "no-store" });
    const elsewhere = answer.headers.get("HX-Redirect") ?? (answer.status === 404 && location.pathname);
    if (elsewhere) return location.assign(elsewhere);
    if (!answer.ok) throw new Error(answer.statusText);
    for await (const line of linesOf(answer)) {
      clearTimeout(timer);
      timer = setTimeout(stop, PATIENCE_MS);
      yield JSON.parse(line);
    }
  } finally {
    clearTimeout(timer);
    stop();
  }
}

async function* linesOf(answer) {
  const reader = answer.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    const lines = (rest + read.value).split("\n");
    rest = lines.pop();
    yield* lines;
  }
  if (rest) yield rest;
}
