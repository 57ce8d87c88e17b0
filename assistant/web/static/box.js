// The line to the box: one stream of events in, and taps out.

export const isGm = location.pathname.startsWith("/gm");
const SILENCE_MS = 15000;
const RETRY_MS = 1500;

export async function ask(path, body) {
  const isFile = body instanceof Blob;
  const posting = body && {
    method: "POST",
    headers: { "Content-Type": isFile ? "application/octet-stream" : "application/json" },
    body: isFile ? body : JSON.stringify(body),
  };
  let response, answer;
  try {
    response = await fetch(`/api/${path}`, posting);
    answer = await response.json();
  } catch {
    throw new Error("The box can't be reached. Check that it is on, and on this network.");
  }
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

const showing = { run: "", moment: 0 };
let lastTap = Promise.resolve(null);

// Taps go one at a time, each with the moment that was showing when it was made. The player may run ahead of
// the screen only through their own browsing, typing or forms; a second OK never answers a question that nobody saw.
export function tap(action) {
  const { run, moment } = showing;
  const isBrowsing = action.button === "prev" || action.button === "next";
  const sent = lastTap.then((before) => {
    const followsOn = before?.run === run && (before.isBrowsing || isBrowsing || !action.button) && !action.offer;
    return ask(isGm ? "tap?gm" : "tap", { run, moment: Math.max(moment, followsOn ? before.moment : 0), ...action });
  });
  lastTap = sent.then((answer) => ({ run, isBrowsing, moment: answer.moment }), () => null);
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
    showing.moment = news.table?.moment ?? showing.moment;
    on.news(news);
  };
}
