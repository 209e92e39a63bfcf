/** The class server's host for a screen, over a WebSocket that comes back by itself. */
import { mount } from "./screen.js";

/** It is in the address of this file. The server tells a page of another edition to reload. */
const EDITION = import.meta.url.split("/").slice(-2)[0];
/** The server sends a beat every two seconds. A network can drop a connection without closing it. */
const BEAT = "0";
const SILENCE_MS = 7000;
const [main, offline] = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("main, #offline")]);
const word = location.pathname.slice(1);
const query = new URLSearchParams(word === "leader" ? { as: word, ...thisWindow() } : { code: word });
query.set("beat", "1");
query.set("edition", EDITION);
/** @type {WebSocket | undefined} */
let socket;
let offlineSentence = "";
let watchdog = 0;

/** The server keeps each window's tab. A window that is reloaded or duplicated starts like the one that it was. */
function thisWindow() {
  const was = history.state?.window ?? "";
  history.replaceState({ window: Math.random().toString(36).slice(2) }, "");
  return { window: history.state.window, was };
}

const dark = matchMedia("(prefers-color-scheme: dark)");
const follow = () => document.body.setAttribute("data-jp-theme-light", String(!dark.matches));
dark.addEventListener("change", follow);
follow();

const screen = mount(main, (action) => socket?.readyState === WebSocket.OPEN && socket.send(JSON.stringify(action)));

function connect() {
  const replaced = socket;
  const own = new WebSocket(`${location.origin.replace("http", "ws")}/socket?${query}`);
  socket = own;
  replaced?.close();
  const drop = () => {
    if (socket !== own) return;
    offline.textContent = offlineSentence;
    main.inert = true;
    clearTimeout(watchdog);
    own.onmessage = null;
    watchdog = setTimeout(connect, 1000 + 1000 * Math.random());
  };
  const expectMore = () => {
    clearTimeout(watchdog);
    watchdog = setTimeout(drop, SILENCE_MS);
  };
  expectMore();
  own.onclose = drop;
  own.onmessage = ({ data }) => {
    if (socket !== own) return;
    expectMore();
    if (data === BEAT) return own.send(BEAT);
    const snapshot = JSON.parse(data);
    if (snapshot.reload) return location.reload();
    offlineSentence = snapshot.words.offline;
    offline.textContent = "";
    main.inert = false;
    document.documentElement.lang = snapshot.lang;
    screen.show(snapshot);
  };
}

// After a sleep or a change of network, a dead connection can look open for minutes.
document.addEventListener("visibilitychange", () => document.hidden || connect());
addEventListener("online", connect);
connect();
