// The transport in use. The static site's build points this at WebAssembly instead.

export { send } from "./http.js";
