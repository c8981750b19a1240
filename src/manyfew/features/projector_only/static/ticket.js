// The exit ticket on paper. The clicker's keys go on working here.
import "../../../web/static/js/print.js";
import { keepAim } from "./keys.js";

addEventListener("load", keepAim);
