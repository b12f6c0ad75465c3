// All work is kept in this browser, so it outlives a reload and the server, and no one else can see it.
import { notify } from "./messages.js";

const done = (request) => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = request.onblocked = () => reject(request.error);
});

const database = await (async () => {
  const request = indexedDB.open("vrd-rules", 1);
  request.onupgradeneeded = () => request.result.createObjectStore("work");
  return done(request);
})().catch(() => null);
const unkept = new Set();
let isRetired = false;

const shelf = (mode) => database.transaction("work", mode).objectStore("work");

export const kept = async (key) => database ? done(shelf().get(key)) : undefined;

export const allKept = async (prefix) => database ? done(shelf().getAll(IDBKeyRange.bound(prefix, `${prefix}\uffff`))) : [];

// Says whether it worked. Without a value it forgets the key.
export const keep = (key, value) => new Promise((resolve) => {
  const ended = (hasWorked) => {
    resolve(hasWorked);
    unkept[hasWorked ? "delete" : "add"](key);
    notify("store", unkept.size ? "This browser cannot keep your work, so save it before you leave." : "");
  };
  if (isRetired) return resolve(false);
  try {
    const { transaction } = value === undefined ? shelf("readwrite").delete(key) : shelf("readwrite").put(value, key);
    Object.assign(transaction, { oncomplete: () => ended(true), onabort: () => ended(false) }).commit();
  } catch {
    ended(false);
  }
});

window.onbeforeunload = (event) => {
  if (unkept.size) event.preventDefault();
};

// Two tabs would write over each other's work, so the newer one takes over.
const tabs = new BroadcastChannel("vrd-rules");
tabs.postMessage("opened");
tabs.onmessage = () => {
  isRetired = true;
  for (const part of document.querySelectorAll("header, main")) part.inert = true;
  notify("tab", "The playground is now open in another tab. Reload this one to go on here.");
};
