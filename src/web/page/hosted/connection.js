// The connection sends one numbered move at a time, and sends it again until it has its receipt.

/** @import { Action, Receipt, SentMove, View, Welcome } from "./types.js" */
import { recall, remember } from "./storage.js";

/** The server speaks every three seconds. */
const LONGEST_SILENCE = 8000;
const LONGEST_PAUSE = 3000;
/** After these farewells there is no use in coming back. */
const LAST_FAREWELLS = ["unknown", "removed", "replaced"];

export class Connection {
  /** @type {Welcome | null} */
  welcome = null;
  /** @type {View | null} */
  latest = null;
  /** @type {{ title: string, isClosed: boolean } | null} One who has not joined sees only this. */
  door = null;
  isCutOff = false;
  /** @type {string | null} This is why the table cannot be saved. */
  trouble = null;
  farewell = "";

  /** @type {Set<() => void>} */
  listeners = new Set();
  page = crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
  number = 0;
  /** @type {Map<SentMove, (receipt: Receipt) => void>} */
  awaited = new Map();
  /** @type {WebSocket | null} */
  socket = null;
  isAdmitted = false;
  failures = 0;
  timer = 0;

  /** @param {string} key This is the secret of the link. */
  constructor(key) {
    this.key = key;
    // What is stored goes under a part of the secret, which opens nothing.
    this.name = key.slice(0, 8);
    /** @type {string | null} */
    this.seat = recall("localStorage", this.name);
    /** @type {SentMove[]} */
    this.queue = recall("sessionStorage", `${this.name}:moves`) ?? [];
    const hurry = () => !this.socket && !document.hidden && !this.isFinal && this.open();
    document.addEventListener("visibilitychange", hurry);
    addEventListener("online", hurry);
    addEventListener("offline", () => this.isLocal || this.drop());
    this.open();
  }

  get view() {
    if (!this.latest) throw new Error("there is no view yet");
    return this.latest;
  }

  get isLocal() {
    return this.welcome?.isLocal ?? false;
  }

  get isFinal() {
    return LAST_FAREWELLS.includes(this.farewell) || this.latest?.table.isEnded === true;
  }

  /** @param {() => void} listener @param {AbortSignal} [signal] */
  watch(listener, signal) {
    this.listeners.add(listener);
    signal?.addEventListener("abort", () => this.listeners.delete(listener));
  }

  notify() {
    for (const listener of this.listeners) listener();
  }

  open() {
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}${location.pathname}`);
    this.socket = socket;
    socket.onopen = () => {
      // Another tab of this browser may have joined meanwhile.
      const seat = this.latest?.name ? this.seat : (recall("localStorage", this.name) ?? this.seat);
      socket.send(JSON.stringify({ key: this.key, seat }));
    };
    socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    socket.onclose = () => this.drop();
    this.after(LONGEST_SILENCE, () => this.drop());
  }

  /** @param {number} milliseconds @param {() => void} act */
  after(milliseconds, act) {
    clearTimeout(this.timer);
    this.timer = setTimeout(act, milliseconds);
  }

  drop() {
    const { socket } = this;
    if (!socket) return;
    Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.socket = null;
    this.isAdmitted = false;
    this.isCutOff = !this.isFinal;
    // A whole class does not come back at the same instant.
    const pause = Math.min(250 * 2 ** this.failures++, LONGEST_PAUSE) * (0.5 + Math.random() / 2);
    this.after(pause, () => this.isFinal || this.open());
    this.notify();
  }

  /** @param {any} message */
  receive(message) {
    this.after(LONGEST_SILENCE, () => this.drop());
    if (message.farewell) {
      this.farewell = message.farewell;
      if (["too-long", "unreadable"].includes(this.farewell))
        this.settle({ reply: null, refusal: "that move could not be read" });
      return this.drop();
    }
    if (message.welcome) {
      Object.assign(this, { welcome: message.welcome, seat: message.seat, isAdmitted: true });
      return this.sendNext();
    }
    if (!("trouble" in message || "isOwner" in message)) return;
    Object.assign(this, { isCutOff: false, failures: 0, farewell: "" });
    this.trouble = message.trouble ?? null;
    if (this.trouble === null) {
      this.door = message.door ?? null;
      this.latest = message.table ? message : null;
    }
    this.notify();
    const [{ receipt }, [sent]] = [message, this.queue];
    if (sent && receipt?.page === sent.page && receipt.number === sent.number) this.settle(receipt);
  }

  /**
   * Gives the reply once the move is on the server's disk, and fails if it is refused.
   * @param {Action} action
   * @returns {Promise<any>}
   */
  send(action) {
    const epoch = this.latest?.table.epoch ?? 0;
    const sent = { page: this.page, number: ++this.number, epoch, action };
    this.queue.push(sent);
    remember("sessionStorage", `${this.name}:moves`, this.queue);
    if (this.queue.length === 1) this.sendNext();
    return new Promise((resolve, reject) =>
      this.awaited.set(sent, ({ reply, refusal }) =>
        refusal === null ? resolve(reply) : reject(new Error(refusal)),
      ),
    );
  }

  sendNext() {
    const [sent] = this.queue;
    if (!sent || !this.isAdmitted) return;
    // The seat is stored before it is taken, so that no reload can lose it.
    if (typeof sent.action === "object" && "join" in sent.action)
      remember("localStorage", this.name, this.seat);
    this.socket?.send(JSON.stringify(sent));
  }

  /** @param {Pick<Receipt, "reply" | "refusal">} answer This is for the first move in the queue. */
  settle(answer) {
    const sent = this.queue.shift();
    if (!sent) return;
    remember("sessionStorage", `${this.name}:moves`, this.queue);
    this.awaited.get(sent)?.({ ...sent, ...answer });
    this.awaited.delete(sent);
    this.sendNext();
  }
}
