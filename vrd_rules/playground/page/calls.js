// Talking to the server.
import { notify } from "./messages.js";

export const RETRY_MS = 2000;
const headers = {
  Authorization: `token ${encodeURIComponent(new URLSearchParams(location.search).get("token"))}`,
  "X-Page": crypto.getRandomValues(new Uint32Array(2)).join("-"),
};

function told(words) {
  notify("server", words);
  return Object.assign(new Error(words), { isTold: true });
}

export async function call(path, body) {
  const response = await fetch(`api/${path}`, { headers, ...body && { method: "POST", body } }).catch(() => {
    throw told("The playground does not answer. Your work is kept in this browser, and rules and labels can still be saved.");
  });
  if (response.status === 403) throw told(await response.text());
  notify("server");
  if (!response.ok) throw new Error(await response.text());
  return response;
}

export const ask = async (path, question) => (await call(path, question && JSON.stringify(question))).json();

// One at a time: while a box is dragged, only its latest place matters. A failure is shown until a later success.
export function latestOnly(cause, action, pause = 0) {
  let isRunning = false, isOutdated = false, retry;
  return async function run() {
    isOutdated = true;
    if (isRunning) return;
    isRunning = true;
    clearTimeout(retry);
    while (isOutdated) {
      if (pause) await new Promise((resume) => setTimeout(resume, pause));
      isOutdated = false;
      try {
        await action();
        notify(cause);
      } catch (error) {
        clearTimeout(retry);
        if (error.isTold) retry = setTimeout(run, RETRY_MS);
        else notify(cause, error.message);
      }
    }
    isRunning = false;
  };
}
