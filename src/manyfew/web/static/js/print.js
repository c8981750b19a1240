// The "Print" button of a page that is made for paper.
import { byId } from "./dom.js";

byId("print").addEventListener("click", () => print());
