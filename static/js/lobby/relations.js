import { follow } from "./live-parts.js";

follow("relations");
