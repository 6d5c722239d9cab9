import { ConnectNElement } from "./tag/connect-n.js";

// A page may load this twice, by two addresses.
if (!customElements.get("connect-n")) customElements.define("connect-n", ConnectNElement);
