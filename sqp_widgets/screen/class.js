/** The class server's host for a screen, over a WebSocket that comes back by itself. */
import { mount } from "./screen.js";

const WIRE_VERSION = 2;
const [main, offline] = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("main, #offline")]);
const word = location.pathname.slice(1);
const query = new URLSearchParams(word === "leader" ? { as: word } : { code: word });
/** @type {WebSocket | undefined} */
let socket;
let lost = "";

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
  own.onmessage = ({ data }) => {
    const snapshot = JSON.parse(data);
    if (snapshot.v !== WIRE_VERSION) return location.reload();
    [lost, offline.textContent, main.inert] = [snapshot.words.offline, "", false];
    document.documentElement.lang = snapshot.lang;
    screen.show(snapshot);
  };
  own.onclose = () => {
    if (socket !== own) return;
    [offline.textContent, main.inert] = [lost, true];
    setTimeout(() => socket === own && connect(), 1000 + 1000 * Math.random());
  };
}

// After a sleep or a change of network, a dead connection can look open for minutes.
document.addEventListener("visibilitychange", () => document.hidden || connect());
addEventListener("online", connect);
connect();
