// A club's pages follow its members, requests, homework and tournaments.
import { follow } from "../js/lobby/live-parts.js";

follow("clubs");
