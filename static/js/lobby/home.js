import "./chat.js";
import "./friends.js";
import "./quick-match.js";
import "./room-list.js";
