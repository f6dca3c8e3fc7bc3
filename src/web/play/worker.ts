/** The script of the app's Web Worker, where the rules and the bot run. */
import { expose } from "comlink";
import { Engine } from "./engine.js";

expose(new Engine());
