import "./chat.js";
import "./friends.js";
import "./quick-match.js";
import "./room-list.js";
import { follow } from "./live-parts.js";

follow("own_rooms");
