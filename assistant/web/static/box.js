// The line to the box: one stream of events in, and taps out.

export const isGm = location.pathname.startsWith("/gm");
const SILENCE_MS = 5500, RETRY_MS = 1000, TRY_MS = 3000, GIVE_UP_MS = 20000;
const UNREACHABLE = "The box can't be reached. Check that it is on, and on this network.";

// Nobody knows whether the box got the request.
export class NoAnswer extends Error {}

export const rest = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

async function request(path, options, read) {
  let response, answer;
  try {
    response = await fetch(path, options);
    answer = await (response.ok ? read(response) : response.json());
  } catch {
    throw new NoAnswer(UNREACHABLE);
  }
  if (!response.ok) throw new (response.status === 504 ? NoAnswer : Error)(answer.error);
  return answer;
}

export function ask(path, body, { patience } = {}) {
  const isFile = body instanceof Blob;
  const posting = body && {
    method: "POST",
    headers: { "Content-Type": isFile ? "application/octet-stream" : "application/json" },
    body: isFile ? body : JSON.stringify(body),
  };
  return request(`/api/${path}`, { ...posting, signal: patience && AbortSignal.timeout(patience) }, (response) => response.json());
}

// Left to the browser, a refusal would be saved as if it were the file.
export async function download(address) {
  const link = await request(address, {}, async (response) => {
    const name = decodeURIComponent(response.headers.get("Content-Disposition").split("''")[1]);
    return Object.assign(document.createElement("a"), { href: URL.createObjectURL(await response.blob()), download: name });
  });
  link.click();
  setTimeout(URL.revokeObjectURL, 60000, link.href);
}

const showing = { run: "", table: 0, gm: 0 };
const pending = new Map(), unanswered = new Map();
let lastTap = Promise.resolve(null);

const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

// The box knows a retry by its id, so it is safe to go on trying.
async function deliver(path, body, deadline) {
  for (;;) {
    try {
      return await ask(path, body, { patience: TRY_MS });
    } catch (error) {
      if (!(error instanceof NoAnswer)) throw error;
      if (Date.now() > deadline) throw new NoAnswer("The box hasn't answered. Send it again: it can't count twice.");
      await rest(RETRY_MS / 2);
    }
  }
}

// Taps go one at a time, each with the moment that was showing when it was made. The player may run ahead of the
// screen only through their own browsing or typing; a second OK never answers a question that nobody saw.
// One that is still on its way is not sent again, and one that got no answer is sent again as itself.
export function tap(action, { isPrivate = false, me = "" } = {}) {
  const side = isPrivate ? "gm" : "table", key = JSON.stringify([side, action]);
  const isBrowsing = action.button === "prev" || action.button === "next";
  if (pending.has(key) && !isBrowsing) return pending.get(key);
  const { run, [side]: moment } = showing, deadline = Date.now() + GIVE_UP_MS;
  const sent = lastTap.then(async (before) => {
    const followsOn = before?.run === run && before.side === side && (before.isBrowsing || isBrowsing || "text" in action);
    const earlier = unanswered.get(key);
    const body = earlier ?? { id: newId(), run, moment: Math.max(moment, followsOn && !action.offer ? before.moment : 0), me, ...action };
    unanswered.delete(key);
    try {
      const answer = await deliver(isPrivate ? "tap?gm" : "tap", body, deadline);
      return { ...answer, hadArrived: Boolean(earlier) && answer.is_a_retry };
    } catch (error) {
      if (error instanceof NoAnswer) unanswered.set(key, body);
      throw error;
    } finally {
      if (pending.get(key) === sent) pending.delete(key);
    }
  });
  pending.set(key, sent);
  lastTap = sent.then((answer) => ({ run, side, isBrowsing, moment: answer.moment }), () => null);
  return sent;
}

let source, timer, attempt = 0;

export function stopFollowing() {
  attempt += 1;
  source?.close();
  clearTimeout(timer);
}

// Calls `on.role` (which says whether to go on), then `on.news` for each event, and `on.lost` before each retry.
export async function follow(tab, on) {
  stopFollowing();
  const mine = attempt;
  const retry = () => {
    if (mine !== attempt) return;
    stopFollowing();
    on.lost();
    timer = setTimeout(follow, RETRY_MS, tab, on);
  };
  timer = setTimeout(retry, SILENCE_MS);
  const { role } = await ask("pair").catch(() => ({}));
  if (!role || mine !== attempt) return retry();
  if (!on.role(role)) return stopFollowing();
  source = new EventSource(`/api/events?tab=${tab}${isGm ? "&gm" : ""}`);
  source.onerror = retry;
  source.onmessage = (event) => {
    clearTimeout(timer);
    timer = setTimeout(retry, SILENCE_MS);
    const news = JSON.parse(event.data);
    showing.run = news.run ?? showing.run;
    for (const side of ["table", "gm"]) showing[side] = news[side]?.moment ?? showing[side];
    on.news(news);
  };
}
