// Drives headless Chromium over its debugging pipe, with nothing but Node.js.

const { spawn } = require("node:child_process");

// The browser acts on a key itself, as when Space presses a button, only if it gets the key's number.
const KEY_NUMBERS = { Tab: 9, Enter: 13, " ": 32, End: 35, Home: 36, ArrowLeft: 37, ArrowUp: 38, ArrowRight: 39, ArrowDown: 40 };

/** Starts the browser with one tab. `CHROMIUM` names another one than that of the PATH. */
async function openBrowser(profile) {
  const flags = `--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
    --disable-component-update --disable-sync --remote-debugging-pipe`.split(/\s+/);
  if (process.getuid?.() === 0) flags.push("--no-sandbox"); // it does not start as root without
  const stdio = ["ignore", "ignore", "ignore", "pipe", "pipe"];
  const browser = spawn(process.env.CHROMIUM ?? "chromium", [...flags, `--user-data-dir=${profile}`], { stdio });

  const waiting = new Map();
  const events = [];
  let [unread, lastId, sessionId] = ["", 0, undefined];
  browser.stdio[4].setEncoding("utf8").on("data", (text) => {
    const messages = (unread + text).split("\0");
    unread = messages.pop();
    for (const message of messages.map((json) => JSON.parse(json))) {
      if (message.id) waiting.get(message.id)(message);
      else events.push(message);
    }
  });
  const send = (method, params = {}) =>
    new Promise((resolve, reject) => {
      waiting.set(++lastId, ({ result, error }) => (error ? reject(new Error(error.message)) : resolve(result)));
      browser.stdio[3].write(`${JSON.stringify({ id: lastId, method, params, sessionId })}\0`);
    });

  const { targetId } = await send("Target.createTarget", { url: "about:blank" });
  ({ sessionId } = await send("Target.attachToTarget", { targetId, flatten: true }));
  for (const domain of ["Runtime", "Network", "Page"]) await send(`${domain}.enable`);

  /** The result of calling `action` in the page. A value is JSON, or a function. */
  async function inPage(action, ...values) {
    const sources = values.map((value) => (typeof value === "function" ? value : JSON.stringify(value)));
    const expression = `(${action})(${sources.join(", ")})`;
    const { result, exceptionDetails } = await send("Runtime.evaluate", { expression, returnByValue: true });
    if (exceptionDetails) throw new Error(exceptionDetails.exception.description);
    return result.value;
  }

  async function until(condition) {
    for (let tries = 0; !(await condition()); tries++) {
      if (tries === 3000) throw new Error(`it never came true: ${condition}`);
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
  }

  /** Runs `action`, and waits for the page that it loads. */
  async function loading(action) {
    const seen = events.length;
    await action();
    await until(() => events.slice(seen).some(({ method }) => method === "Page.loadEventFired"));
  }

  /** Sends one half of a key press. `more` may hold `code`, `autoRepeat` and `modifiers`. */
  function key(type, key, more = {}) {
    const text = key === "Enter" ? "\r" : key.length === 1 ? key : "";
    return send("Input.dispatchKeyEvent", { type, key, text, windowsVirtualKeyCode: KEY_NUMBERS[key], ...more });
  }

  return {
    events,
    inPage,
    until,
    key,
    /** `scheme` is "light" or "dark", with "forced " before it for a high-contrast theme. */
    async open(url, width, height, scheme = "light") {
      const features = [
        { name: "prefers-color-scheme", value: scheme.replace("forced ", "") },
        { name: "forced-colors", value: scheme.startsWith("forced ") ? "active" : "none" },
      ];
      await send("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor: 1, mobile: false });
      await send("Emulation.setEmulatedMedia", { features });
      await loading(() => send("Page.navigate", { url }));
    },
    back: () => loading(() => inPage(() => history.back())),
    reload: () => loading(() => send("Page.reload")),
    async press(...names) {
      for (const name of names) for (const type of ["keyDown", "keyUp"]) await key(type, name);
    },
    /** Presses the mouse on an element, and lets go at `to` of its width. */
    async click(selector, from = 0.5, to = from) {
      const box = await inPage((selector) => {
        document.querySelector(selector).scrollIntoView({ block: "nearest" });
        return document.querySelector(selector).getBoundingClientRect().toJSON();
      }, selector);
      for (const [type, part] of [["mousePressed", from], ["mouseMoved", to], ["mouseReleased", to]]) {
        const [x, y] = [box.x + part * box.width, box.y + box.height / 2];
        await send("Input.dispatchMouseEvent", { type, x, y, button: "left", buttons: 1, clickCount: 1 });
      }
    },
    screenshot: async () => Buffer.from((await send("Page.captureScreenshot")).data, "base64"),
    async close() {
      sessionId = undefined;
      send("Browser.close");
      await new Promise((resolve) => browser.on("exit", resolve));
    },
  };
}

module.exports = { openBrowser };
